import { mkdirSync, mkdtempSync, symlinkSync, truncateSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packChart } from '@slipway/helm/pack';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { afterAll, describe, expect, it } from 'vitest';
import { readChart } from './chart-folder.js';

const scratch = scratchFolder('chart-folder');
afterAll(() => removeFolder(scratch));

function chartFolder(files: Record<string, string> = {}) {
  const folder = mkdtempSync(join(scratch, 'chart-'));
  for (const [path, text] of Object.entries({ 'Chart.yaml': 'name: web\nversion: 1.0.0\n', ...files })) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
  return folder;
}

describe('readChart', () => {
  const files = { 'a.bak': '', 'a.yaml': '', 'docs/a.bak': '', 'docs/b.md': '', 'x/docs': '' };

  it.each([
    ['*.bak', ['a.yaml', 'docs/b.md', 'x/docs']],
    ['/*.bak', ['a.yaml', 'docs/a.bak', 'docs/b.md', 'x/docs']],
    ['docs/', ['a.bak', 'a.yaml', 'x/docs']],
    ['\ufeffdocs\r\n# a.bak\r\n', ['a.bak', 'a.yaml']],
    ['docs/[^b].*\n?.yaml', ['a.bak', 'docs/b.md', 'x/docs']],
    ['!*.yaml', ['a.yaml']],
  ])('follows the .helmignore %j', (rules, kept) => {
    const chart = readChart(chartFolder({ ...files, '.helmignore': rules }));
    expect([...chart.files.keys()].filter((path) => path !== '.helmignore')).toEqual(kept);
  });

  it("leaves out an editor's hidden files in templates/", () => {
    const chart = readChart(chartFolder({ 'templates/.a.yaml.swp': '', 'templates/a.yaml': '' }));
    expect([...chart.templates.keys()]).toEqual(['templates/a.yaml']);
  });

  it.each([
    ['\n**/*.bak', '.helmignore, line 2: "**/*.bak" uses **'],
    ['[a', '.helmignore, line 1: "[a" is not a valid pattern'],
  ])('refuses the .helmignore %j', (rules, message) => {
    expect(() => readChart(chartFolder({ '.helmignore': rules }))).toThrow(message);
  });

  it('follows a link to a subchart, but not one that loops', () => {
    const folder = chartFolder({ 'charts/.keep': '' });
    symlinkSync(chartFolder(), join(folder, 'charts/linked'));
    expect(readChart(folder).subcharts).toHaveLength(1);
    symlinkSync(folder, join(folder, 'charts/loop'));
    expect(() => readChart(folder)).toThrow('charts/loop/ is a link to a folder that contains it');
  });

  it('refuses a file that is too large for Helm', () => {
    const folder = chartFolder({ 'big.bin': '' });
    truncateSync(join(folder, 'big.bin'), 6 * 1024 * 1024);
    expect(() => readChart(folder)).toThrow("big.bin is larger than Helm's limit of 5 MiB");
  });

  it('reads an archive, and names a path that is no chart', async () => {
    const archive = join(scratch, 'web.tgz');
    writeFileSync(archive, await packChart(readChart(chartFolder())));
    expect(readChart(archive).metadata.name).toBe('web');
    expect(() => readChart(scratch)).toThrow(`${scratch}: Chart.yaml is missing`);
    expect(() => readChart(join(scratch, 'absent'))).toThrow('absent: there is no such folder or file');
  });
});
