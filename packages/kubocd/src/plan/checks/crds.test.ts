import { describe, expect, test } from 'vitest';
import { among, codes, moduleOf, object, packageOf, plan, summary } from '../../../test/plan-input.js';

const specOf = (properties) => ({
  group: 'example.com',
  scope: 'Namespaced',
  names: { kind: 'Widget' },
  versions: [{ name: 'v1', served: true, storage: true, schema: { openAPIV3Schema: { properties } } }],
});
const crd = (properties = {}, metadata = '') =>
  object(
    'CustomResourceDefinition',
    'widgets.example.com',
    `${metadata}spec: ${JSON.stringify(specOf(properties), null, 1).replaceAll('\n', ' ')}`,
    'apiextensions.k8s.io/v1',
  );
const widget = object('Widget', '{{ .Release.Name }}', '', 'example.com/v1');
const inCrds = (properties, module, templates = '') =>
  moduleOf({ chart: { 'crds/widget.yaml': crd(properties), 'templates/a.yaml': templates }, ...module });
const installed = (properties) => ({
  crds: [
    {
      name: 'widgets.example.com',
      group: 'example.com',
      kind: 'Widget',
      namespaced: true,
      spec: properties && specOf(properties),
    },
  ],
});
const [small, large] = [{ size: { type: 'string' } }, { size: { type: 'integer' }, colour: { type: 'string' } }];
const upgrade = (from, using, cluster) => ({ before: {}, after: { tag: '2' }, from, using, cluster });

describe('a CRD in crds/', () => {
  test('that changes is not upgraded: the finding has the difference and both remedies', () => {
    const [finding, ...rest] = plan(upgrade(inCrds(small), inCrds(large))).findings;
    expect([finding.code, finding.severity, rest]).toEqual(['crd-not-upgraded', 'warning', []]);
    expect(finding.message).toMatch(/upgrade\.crds to CreateReplace.*or apply the new CRD yourself/);
    expect(finding.detail.diff).toBe('+ v1 colour.type: "string"\n- v1 size.type: "string"\n+ v1 size.type: "integer"');
  });

  test('is fine with CreateReplace, when only its help changes, or when the cluster has the new one', () => {
    expect(codes(upgrade(inCrds(small), inCrds(large, { specPatch: { upgrade: { crds: 'CreateReplace' } } })))).toEqual(
      [],
    );
    expect(codes(upgrade(inCrds(small), inCrds({ size: { ...small.size, description: 'How big' } })))).toEqual([]);
    expect(codes(upgrade(inCrds(small), inCrds(large), installed(large)))).toEqual([]);
  });

  test('is also left alone at an install over an older one, and not created at an upgrade', () => {
    expect(codes({ after: {}, using: inCrds(large), cluster: installed(small) })).toEqual(['warning crd-not-upgraded']);
    expect(codes(upgrade(packageOf(), inCrds(large)))).toEqual(['warning crd-not-upgraded']);
    expect(codes({ after: {}, using: inCrds(large) })).toEqual([]);
  });
});

describe('no matches for kind', () => {
  test('the CRD is in templates/, beside its resource', () => {
    const using = moduleOf({ chart: `${crd()}---\n${widget}` });
    expect(codes({ after: {}, using })).toEqual(['error crd-beside-resource']);
    expect(codes({ after: {}, using, cluster: installed() })).toEqual([]);
    expect(codes(upgrade(moduleOf({ chart: crd() }), using))).toEqual([]);
    expect(
      codes({
        after: {},
        using: packageOf({ modules: { crds: { chart: crd() }, app: { chart: widget, dependsOn: ['crds'] } } }),
      }),
    ).toEqual([]);
  });

  test('CRDs are skipped', () => {
    const using = inCrds({}, { specPatch: { install: { crds: 'Skip' } } }, widget);
    expect(codes({ after: {}, using, cluster: { crds: [] } })).toEqual(['error crd-skipped']);
    expect(codes({ after: {}, using })).toEqual(['warning crd-skipped']);
    expect(codes({ after: {}, using, cluster: installed() })).toEqual([]);
    expect(codes({ after: {}, using: inCrds({}, {}, widget), cluster: { crds: [] } })).toEqual([]);
  });

  test('another component owns the CRD, and is absent', () => {
    const edit = { after: {}, using: moduleOf({ chart: widget }) };
    expect(summary(among([], edit, { cluster: { crds: [] } }))).toEqual(['error crd-missing']);
    expect(summary(among([], edit))).toEqual(['info check-skipped']);
    expect(among([], edit, { cluster: { apiVersions: ['example.com/v1/Widget'] } })).toEqual([]);
    expect(among([[{ name: 'operator' }, inCrds()]], edit, { cluster: { crds: [] } })).toEqual([]);
  });

  test('Kubernetes no longer serves the version', () => {
    const edit = (version) => ({ after: {}, using: moduleOf({ chart: object('CronJob', 'x', '', version) }) });
    const cluster = { apiVersions: ['batch/v1', 'batch/v1/CronJob'] };
    expect(codes({ ...edit('batch/v1beta1'), cluster })).toEqual(['error api-not-served']);
    expect(codes({ ...edit('batch/v1'), cluster })).toEqual([]);
    expect(codes(edit('batch/v1beta1'))).toEqual(['info check-skipped']);
  });
});

test('two Releases share a CRD, which Helm refuses if both have it in templates/', () => {
  const templated = moduleOf({ chart: crd() });
  expect(summary(among([[{ name: 'other' }, inCrds()]], { after: {}, using: inCrds() }))).toEqual([
    'warning crd-shared',
  ]);
  expect(summary(among([[{ name: 'other' }, templated]], { after: {}, using: templated }))).toEqual([
    'error crd-shared',
  ]);
  expect(among([[{}, templated]], { before: {}, after: {}, using: templated })).toEqual([]);
});

test('a delete takes a CRD in templates/ and its objects with it, unless it is kept', () => {
  const using = moduleOf({ chart: crd() });
  expect(codes({ before: {}, using })).toEqual(['warning uninstall', 'warning crd-deleted']);
  expect(
    among(
      [
        [{}, using],
        [{ name: 'user' }, moduleOf({ chart: widget })],
      ],
      { before: {}, using },
    ),
  ).toMatchObject([{ code: 'crd-in-use', detail: { releases: [{ name: 'user' }] } }]);
  const kept = moduleOf({ chart: crd({}, '  annotations: { helm.sh/resource-policy: keep }\n') });
  expect(codes({ before: {}, using: kept })).toEqual(['warning uninstall']);
  expect(codes({ before: {}, using: inCrds() })).toEqual(['warning uninstall']);
});
