import { describe, expect, it } from 'vitest';
import { chartCrds, chartReadme, loadChart, loadChartArchive, readTarGzip, renderChart } from '../src/index.js';
import { packChart, writeTarGzip } from '../src/pack.js';
import { REFUSED, RENDERED } from './cases.js';
import { bytesOf, chart, needs, release, showing, template, type TextFiles } from './fixtures.js';

const load = (files: TextFiles) => loadChart(bytesOf(files));
const shownBy = (...args: Parameters<typeof renderChart>) =>
  renderChart(...args).manifests.flatMap(({ object }) => (object ? [object.shown] : []));

describe('renderChart', () => {
  it.each(RENDERED)('$name', ({ files, values, shown }) => {
    expect(shownBy(load(files), { ...release, values })).toEqual(shown);
  });

  it.each(REFUSED)('refuses $name', async (refused) => {
    await expect(template(refused)).rejects.toThrow(refused.message);
  });

  it.each(['Demo', 'a'.repeat(54), 'a-', ''])('refuses the release name "%s"', async (releaseName) => {
    await expect(template({ files: chart('web') }, { releaseName })).rejects.toThrow('cannot name a Helm release');
  });

  it('refuses aliases that multiply', () => {
    const meta = needs(...Array.from({ length: 10 }, (_, index) => ({ name: 'a', alias: `a${index}` })));
    const nested = Array.from({ length: 9 }).reduce<TextFiles>(
      (inner) => chart('a', { meta, charts: [inner] }),
      chart('a'),
    );
    expect(() => renderChart(load(nested), release)).toThrow('more than 1000 subcharts');
  });

  it('tells what reached tpl and which placeholders were met, even when it fails', () => {
    const files = showing('list (tpl "plain" .) (tpl "{{ lookup `` `` `` `` }}" .) (fail "stop")');
    const [texts, placeholders] = [[] as string[], new Set<never>()];
    const options = { ...release, placeholders, onTpl: (text: string) => texts.push(text) };
    expect(() => renderChart(load(chart('web', { files })), options)).toThrow('stop');
    expect([texts, [...placeholders]]).toEqual([['{{ lookup `` `` `` `` }}'], ['lookup']]);
  });

  it('keeps nothing of one render for the next', () => {
    const files = showing(
      'list (len .Values.a) (len .Values.given) (set .Values.a "x" 1 | len) (set .Values.given "x" 1 | len) (len .Chart) (set .Chart "x" 1 | len)',
    );
    const loaded = load(chart('web', { values: { a: {} }, files }));
    const options = { ...release, values: { given: {} } };
    expect([shownBy(loaded, options), shownBy(loaded, options)]).toEqual([
      [[0, 0, 1, 1, 18, 19]],
      [[0, 0, 1, 1, 18, 19]],
    ]);
    expect(options.values).toEqual({ given: {} });
  });

  it("sees an upgrade and the cluster's own API versions", () => {
    const has = (version: string) => `(.Capabilities.APIVersions.Has "${version}")`;
    const loaded = load(
      chart('web', {
        files: showing(`list .Release.IsUpgrade .Release.Revision ${has('a/v1/B')} ${has('batch/v1beta1')}`),
      }),
    );
    const options = { ...release, isUpgrade: true, revision: 4, capabilities: { apiVersions: ['v1', 'a/v1/B'] } };
    expect(shownBy(loaded, options)).toEqual([[true, 4, true, false]]);
  });

  it('gives stable placeholders and names them', () => {
    const loaded = load(
      chart('web', { files: showing('list (randAlphaNum 16) (lookup "v1" "Secret" "" "") (getHostByName "db")') }),
    );
    const rendered = renderChart(loaded, release);
    expect(rendered.placeholders).toEqual(['random', 'lookup', 'dns']);
    expect(renderChart(loaded, release)).toEqual(rendered);
  });

  it("says where each manifest is from, and gives only the root's notes", () => {
    const files = { 'crds/a.yaml': 'kind: A', 'templates/NOTES.txt': 'Use {{ .Chart.Name }}' };
    const hook = 'metadata: {annotations: {helm.sh/hook: "pre-install,test-success"}}';
    const loaded = load(
      chart('web', {
        meta: needs({ name: 'db' }, { name: 'ui', condition: 'ui.enabled' }),
        files: { ...files, 'templates/hook.yaml': hook, 'templates/pod.yaml': 'kind: Pod', 'README.md': '# Web' },
        charts: [chart('db', { files }), chart('ui', { files, values: { enabled: false } })],
      }),
    );
    const { manifests, notes } = renderChart(loaded, release);
    expect(manifests.map(({ path, origin, hooks }) => [path, origin, hooks])).toEqual([
      ['web/crds/a.yaml', 'crds', []],
      ['web/charts/db/crds/a.yaml', 'crds', []],
      ['web/templates/pod.yaml', 'template', []],
      ['web/templates/hook.yaml', 'hook', ['pre-install', 'test']],
    ]);
    expect(notes).toBe('Use web');
    expect(chartCrds(loaded).map(({ path }) => path)).toContain('web/charts/ui/crds/a.yaml');
    expect(chartReadme(loaded)).toBe('# Web');
  });

  it('reports a schema on the web, which `template` refuses unless told to skip it', async () => {
    const files = chart('web', { files: { 'values.schema.json': '{"$ref": "https://example.com/schema.json"}' } });
    expect(renderChart(load(files), release).remoteSchemas).toEqual(['https://example.com/schema.json']);
    await expect(template({ files })).rejects.toThrow('--skip-schema-validation');
    expect(await template({ files }, { skipSchemaValidation: true })).toBe('\n');
  });
});

describe('chart archives', () => {
  it('are packed with their subcharts unpacked, and load again', async () => {
    const db = await packChart(load(chart('db', { files: showing('.Chart.Name') })));
    const loaded = load(chart('web', { meta: needs({ name: 'db' }), files: { 'charts/db-1.0.0.tgz': db } }));
    const archive = await packChart(loaded);
    expect([...readTarGzip(archive).keys()]).toEqual([
      'web/Chart.yaml',
      'web/values.yaml',
      'web/charts/db/Chart.yaml',
      'web/charts/db/values.yaml',
      'web/charts/db/templates/show.yaml',
    ]);
    expect(shownBy(loadChartArchive(archive), release)).toEqual(['db']);
  });

  it.each(['web/../../etc/passwd', 'web/a/../..', 'Chart.yaml'])('may not hold %s', async (name) => {
    const archive = await writeTarGzip(bytesOf({ 'web/Chart.yaml': 'name: web\nversion: 1.0.0', [name]: 'x' }));
    expect(() => loadChartArchive(archive)).toThrow("outside the chart's folder");
  });

  it('may not nest without end', () => {
    const nested = Array.from({ length: 40 }).reduce<TextFiles>((inner) => chart('a', { charts: [inner] }), chart('a'));
    expect(() => load(nested)).toThrow('nested more than 32 deep');
  });
});
