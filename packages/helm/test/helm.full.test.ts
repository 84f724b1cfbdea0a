import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, writeFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import { program, removeFolder, scratchFolder } from '@slipway/testbed/programs';
import fc from 'fast-check';
import { afterAll, describe, expect, it } from 'vitest';
import { loadChart, loadChartArchive, readTarGzip, type Values } from '../src/index.js';
import { packChart } from '../src/pack.js';
import { templateChart } from '../src/template.js';
import { REFUSED, RENDERED } from './cases.js';
import { bytesOf, chart, needs, release, showing, template, type TextFiles } from './fixtures.js';

const scratch = scratchFolder('helm');
afterAll(() => removeFolder(scratch));

function write(files: TextFiles) {
  const folder = mkdtempSync(join(scratch, 'chart-'));
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content);
  }
  return folder;
}

function helm(args: string[], input = '') {
  const { status, stdout } = spawnSync(program('helm'), args, {
    input,
    encoding: 'utf8',
    env: { KUBECONFIG: devNull, HOME: scratch },
  });
  return status === 0 ? stdout : 'refused';
}

function helmTemplate(path: string, values: Values = {}) {
  const flags = [
    '-n',
    release.namespace,
    '--kube-version',
    release.capabilities.kubeVersion,
    '--include-crds',
    '-f',
    '-',
  ];
  return helm(['template', release.releaseName, path, ...flags], JSON.stringify(values));
}

describe('Helm', () => {
  it.each(RENDERED)('prints the same: $name', async (example) => {
    expect(await template(example)).toBe(helmTemplate(write(example.files), example.values));
  });

  it.each(REFUSED)('also refuses $name', ({ files, values }) => {
    expect(helmTemplate(write(files), values)).toBe('refused');
  });

  it('packs what Slipway reads, and reads what Slipway packs', async () => {
    const long = `templates/${'folder/'.repeat(15)}show.yaml`;
    const longer = `templates/${'é'.repeat(60)}.yaml`;
    const db = await packChart(loadChart(bytesOf(chart('db', { files: { [long]: 'kind: A', [longer]: 'kind: B' } }))));
    const files = chart('web', {
      meta: needs({ name: 'db' }),
      files: { 'charts/db-1.0.0.tgz': db, 'README.md': 'Web' },
    });
    const folder = write(files);
    helm(['package', folder, '--destination', scratch]);
    const theirs = readFileSync(join(scratch, 'web-1.0.0.tgz'));
    const ours = await packChart(loadChart(bytesOf(files)));

    expect([...readTarGzip(ours).keys()]).toEqual([...readTarGzip(theirs).keys()]);
    expect(helmTemplate(folder)).toContain(longer);
    expect(await templateChart(loadChartArchive(theirs), release)).toBe(helmTemplate(folder));
    expect(helmTemplate(join(write({ 'web.tgz': ours }), 'web.tgz'))).toBe(helmTemplate(folder));
  });

  // Few names, so that the layers often meet at the same key.
  const table = (depth: number): fc.Arbitrary<Values> => {
    const leaf = fc.constantFrom(null, null, true, false, 1, 'text', [null]);
    const value = depth === 0 ? leaf : fc.oneof(leaf, { arbitrary: table(depth - 1), weight: 2 });
    return fc.dictionary(fc.constantFrom('a', 'b', 'c'), value, { noNullPrototype: true });
  };
  const layer = (subcharts: Record<string, fc.Arbitrary<Values>> = {}) =>
    fc
      .tuple(
        table(2),
        fc.record({ global: table(3), tags: table(0), exports: table(2), ...subcharts }, { requiredKeys: [] }),
      )
      .map(([own, special]) => ({ ...own, ...special }) as Values);
  const path = fc.constantFrom('a', 'b', 'a.b', 'global.a');
  const dependency = (name: string, alias?: string) =>
    fc
      .record(
        {
          condition: fc.constantFrom('a', 'a.b,b', `${alias ?? name}.c`),
          tags: fc.subarray(['a', 'b']),
          'import-values': fc.array(
            fc.oneof(fc.constant('a'), fc.record({ child: path, parent: fc.oneof(path, fc.constant('.')) })),
            { maxLength: 2 },
          ),
        },
        { requiredKeys: [] },
      )
      .map((rest) => ({ name, ...(alias && { alias }), ...rest }) as Values);
  const dbLayer = layer({ ui: layer() });
  const webLayer = layer({ db: dbLayer, copy: dbLayer });
  const files = showing('.Values');
  const tree = fc.record({
    web: webLayer,
    db: dbLayer,
    ui: layer(),
    given: webLayer,
    webNeeds: fc.oneof(fc.tuple(dependency('db')), fc.tuple(dependency('db'), dependency('db', 'copy'))),
    dbNeeds: fc.option(dependency('ui')),
  });

  it('coalesces generated values and subcharts alike', async () => {
    await fc.assert(
      fc.asyncProperty(tree, async ({ web, db, ui, given, webNeeds, dbNeeds }) => {
        const inner = chart('db', {
          meta: dbNeeds ? needs(dbNeeds) : {},
          values: db,
          files,
          charts: [chart('ui', { values: ui, files })],
        });
        const example = {
          files: chart('web', { meta: needs(...webNeeds), values: web, files, charts: [inner] }),
          values: given,
        };
        expect(await template(example)).toBe(helmTemplate(write(example.files), given));
      }),
      { seed: 1, numRuns: 80 },
    );
  });
});
