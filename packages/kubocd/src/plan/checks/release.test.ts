import { describe, expect, test } from 'vitest';
import { codes, config, context, moduleOf, object, packageOf, plan, summary } from '../../../test/plan-input.js';

test('a Package whose template does not parse is invalid, and one whose template stops does not render', () => {
  const { loaded } = packageOf();
  const modules = loaded.definition.modules.map((module) => ({ ...module, values: 'a: {{ .Parameters' }));
  const broken = { loaded: { ...loaded, definition: { ...loaded.definition, modules } } };
  expect(codes({ after: {}, using: broken })).toEqual(['error package-invalid']);
  expect(codes({ after: {}, using: moduleOf({ values: 'a: {{ fail "no" }}' }) })).toEqual(['error render-failed']);
  expect(codes({ after: {}, using: { loaded } })).toEqual([]);
});

test('an expression that uses up every step is blamed, and not the one before it', () => {
  const parameters = { a: '{{ .Release.kind }}', b: '{{ range 1000000000 }}{{ end }}' };
  expect(plan({ after: { parameters } }).findings).toMatchObject([
    { code: 'parameters-invalid', field: ['spec', 'parameters', 'b'] },
  ]);
});

describe('parameters and Contexts', () => {
  test('each schema violation is a finding on its field, with an id that lasts', () => {
    const using = packageOf({ parameters: { required: ['image'], properties: { port: { type: 'integer' } } } });
    const { findings } = plan({ after: { parameters: { port: 'x' } }, using });
    expect(findings.map(({ code, field }) => `${code} ${field.join('.')}`).sort()).toEqual([
      'parameters-invalid spec.parameters.image',
      'parameters-invalid spec.parameters.port',
    ]);
    expect(plan({ after: { description: 'Other', parameters: { port: 'y' } }, using }).findings).toEqual(findings);
    expect(plan({ after: { name: 'other', parameters: { port: 'x' } }, using }).findings[0].id).not.toBe(
      findings[0].id,
    );
    expect(codes({ after: { parameters: { image: 'nginx', port: 80 } }, using })).toEqual([]);
  });

  const contextSchema = { required: ['ingress'], properties: { ingress: { required: ['domain', 'class'] } } };
  const good = { ingress: { domain: 'example.com', class: 'nginx' } };
  const withContexts = (objects, facts) =>
    plan({
      after: { contexts: [{ name: 'team' }] },
      using: packageOf({ contextSchema }),
      cluster: { objects, ...facts },
    }).findings;

  test.each([
    ['missing', [], {}, 'context-unresolved'],
    ['cyclic', [context('team', good, { parents: [{ name: 'team' }] })], {}, 'context-unresolved'],
    ['incomplete', [context('team', {})], {}, 'context-invalid'],
    ['in error', [context('team', good)], { contextsInError: ['demo/team'] }, 'context-in-error'],
  ])('a Context that is %s names the keys that the Package needs', (_, objects, facts, code) => {
    const detail = { keys: ['ingress.domain', 'ingress.class'] };
    expect(withContexts(objects, facts)).toMatchObject([
      { code, severity: 'error', detail, message: expect.stringContaining('ingress.domain') },
    ]);
  });

  test('an abstract Context serves only as a parent, and an unknown status is said', () => {
    const base = context('base', good, { abstract: true });
    const team = context('team', {}, { parents: [{ name: 'base' }] });
    expect(summary(withContexts([context('team', good, { abstract: true })]))).toEqual(['error context-abstract']);
    expect(withContexts([base, team])).toEqual([]);
    expect(summary(withContexts([base, team], { contextsInError: undefined }))).toEqual(['info check-skipped']);
  });

  test('a chart that wants its first install’s Secret at an upgrade is previewed as an install', () => {
    const lookup = '{{ $found := lookup "v1" "Secret" "demo" "web" }}';
    const using = moduleOf({
      chart: `${lookup}{{ if and .Release.IsUpgrade (not $found) }}{{ fail "no password" }}{{ end }}`,
    });
    expect(codes({ before: {}, after: {}, using })).toEqual(['info preview-partial']);
    expect(codes({ after: {}, using: moduleOf({ chart: `${lookup}{{ fail "absent" }}` }) })).toContain(
      'warning chart-failed',
    );
  });
});

test('a broken Config or template is told from bad parameters, and a newer Package is a warning', () => {
  expect(
    codes({
      after: {},
      cluster: {
        objects: [config({ defaultOnFailureStrategy: 'a' }), config({ defaultOnFailureStrategy: 'b' }, 'second')],
      },
    }),
  ).toEqual(['error config-invalid']);
  expect(codes({ after: {}, using: moduleOf({ values: '{{ .Context.a.b.c }}' }) })).toEqual(['error render-failed']);
  expect(codes({ after: {}, using: packageOf({ outputs: [] }) })).toEqual(['warning package-newer']);
});

describe('names and fields', () => {
  test.each([
    { name: 'Web' },
    { name: 'web_1' },
    { name: 'web-' },
    { namespace: 'a.b' },
    { targetNamespace: 'x'.repeat(64) },
  ])('%j is not valid', (after) => expect(codes({ after })).toEqual(['error name-invalid']));

  test('a HelmRelease has at most 53 characters', () => {
    const using = packageOf({ modules: { main: {} } });
    expect(codes({ after: { name: 'x'.repeat(48) }, using })).toEqual([]);
    expect(codes({ after: { name: 'x'.repeat(49) }, using })).toEqual(['error name-too-long']);
  });

  test("a field must be in the cluster's CRD, and an override must name a module", () => {
    const overriding = (module) => ({ moduleOverrides: [{ module, timeout: '5m' }] });
    const [old, current] = [
      ['package', 'specPatchByModule'],
      ['package', 'moduleOverrides'],
    ].map((releaseFields) => ({ releaseFields }));
    expect(codes({ after: overriding('noname'), cluster: old })).toEqual(['error field-unknown']);
    expect(codes({ after: overriding('noname'), cluster: current })).toEqual([]);
    expect(codes({ after: overriding('noname') })).toEqual(['info check-skipped']);
    expect(codes({ after: overriding('main'), cluster: current })).toEqual(['warning module-unknown']);
  });
});

describe('values that do not arrive', () => {
  test('a large number is a warning only where it is printed into a text', () => {
    const sized = (size, module) => codes({ after: { parameters: { size } }, using: moduleOf(module) });
    const inChart = (pipe) => ({ chart: object('ConfigMap', 'x', `data: { size: {{ .Values.size | ${pipe} }} }`) });
    expect(sized(20971520, { values: 'flag: --size={{ .Parameters.size }}' })).toEqual(['warning number-exponent']);
    expect(sized(20971520, inChart('quote'))).toEqual(['warning number-exponent']);
    expect(sized(20971520, inChart('int64 | quote'))).toEqual([]);
    expect(sized(20971520, { values: 'size: {{ .Parameters.size }}' })).toEqual([]);
    expect(sized(999999, inChart('quote'))).toEqual([]);
  });

  test('a parameter that changes nothing', () => {
    const using = moduleOf({ values: '{{ if .Parameters.public }}host: {{ .Parameters.host }}{{ end }}' });
    const idle = { parameters: { host: 'shop' } };
    expect(plan({ after: idle, using }).findings).toMatchObject([
      { code: 'parameter-unused', severity: 'warning', field: ['spec', 'parameters', 'host'] },
    ]);
    expect(codes({ before: idle, after: idle, using })).toEqual(['info parameter-unused']);
    expect(codes({ after: { parameters: { host: 'shop', public: true } }, using })).toEqual([]);
    expect(codes({ after: idle, using: moduleOf({ chart: object('ConfigMap', 'x') }) })).toEqual([
      'info parameter-unused',
    ]);
  });
});

describe('an upgrade', () => {
  const version = (properties, rest) => packageOf({ parameters: { additionalProperties: false, properties, ...rest } });
  const upgrade = (from, using, parameters, later = parameters) => ({
    before: { parameters },
    after: { tag: '2.0.0', parameters: later },
    from,
    using,
  });
  const [text, number] = [{ type: 'string' }, { type: 'integer' }];

  test('removes a parameter', () => {
    const [from, to] = [version({ mode: text }), version({})];
    expect(codes(upgrade(from, to, { mode: 'fast' }))).toEqual(['error parameter-removed']);
    expect(codes(upgrade(from, to, { mode: 'fast' }, {}))).toEqual(['info parameter-removed']);
    expect(codes(upgrade(from, version({}, { additionalProperties: true }), { mode: 'fast' }))).toEqual([
      'warning parameter-removed',
    ]);
    expect(codes(upgrade(from, to, {}))).toEqual([]);
  });

  test('requires or retypes one', () => {
    const from = version({ size: text });
    const demanding = version({ size: text }, { required: ['size'] });
    expect(codes(upgrade(from, demanding, {}))).toEqual(['error parameter-required']);
    expect(codes(upgrade(from, demanding, { size: 'large' }))).toEqual([]);
    expect(codes(upgrade(from, version({ size: number }), { size: 'large' }))).toEqual(['error parameter-retyped']);
    expect(codes(upgrade(from, version({ size: number }), {}))).toEqual([]);
  });

  test('changes a default that this Release uses', () => {
    const [from, to] = [1, 2].map((value) => version({ replicas: { ...number, default: value } }));
    expect(plan(upgrade(from, to, {})).findings).toMatchObject([
      { code: 'default-changed', message: expect.stringContaining('from 1 to 2') },
    ]);
    expect(codes(upgrade(from, to, { replicas: 1 }))).toEqual([]);
    expect(codes(upgrade(from, to, {}, { replicas: 1 }))).toEqual([]);
  });

  test('leaves a dropped module and a removed patch behind', () => {
    const two = packageOf({ modules: { noname: {}, cache: {} } });
    expect(codes(upgrade(two, packageOf(), {}))).toEqual(['warning module-left-behind']);
    expect(codes(upgrade(packageOf(), two, {}))).toEqual([]);
    const patched = (specPatch) => ({ moduleOverrides: [{ module: 'noname', specPatch }] });
    expect(codes({ before: patched({ maxHistory: 3 }), after: {} })).toEqual(['warning patch-left-behind']);
    expect(codes({ before: { ...patched({ values: { a: 1 } }), createNamespace: true }, after: {} })).toEqual([]);
  });
});

describe('harm', () => {
  const change = (from, to) =>
    codes({ before: {}, after: { tag: '2' }, from: moduleOf({ chart: from }), using: moduleOf({ chart: to }) });
  const claim = (storage, rest = '') =>
    object('PersistentVolumeClaim', 'data', `${rest}spec: { resources: { requests: { storage: ${storage} } } }`);
  const workload = (kind, spec) => object(kind, 'web', `spec: ${spec}`, kind === 'Job' ? 'batch/v1' : 'apps/v1');

  test('a volume claim that goes, unless it is to be kept', () => {
    expect(change(claim('1Gi'), '')).toEqual(['warning volume-removed']);
    expect(codes({ before: {}, using: moduleOf({ chart: claim('1Gi') }) })).toEqual([
      'warning uninstall',
      'warning volume-removed',
    ]);
    expect(change(claim('1Gi', '  annotations: { helm.sh/resource-policy: keep }\n'), '')).toEqual([]);
  });

  test.each([
    [workload('Deployment', '{ selector: { a: b } }'), workload('Deployment', '{ selector: { a: c } }')],
    [workload('StatefulSet', '{ volumeClaimTemplates: [a] }'), workload('StatefulSet', '{}')],
    [workload('Job', '{ template: a }'), workload('Job', '{ template: b }')],
    [object('Service', 'web', 'spec: {}'), object('Service', 'web', 'spec: { clusterIP: None }')],
    [
      object('ConfigMap', 'web', 'immutable: true\ndata: { a: b }'),
      object('ConfigMap', 'web', 'immutable: true\ndata: { a: c }'),
    ],
    [claim('1Gi'), claim('900Mi')],
  ])('an immutable field changes (%#)', (from, to) => {
    expect(change(from, to)).toEqual(['warning immutable-changed']);
  });

  test('what may change', () => {
    expect(change(claim('900Mi'), claim('1G'))).toEqual([]);
    expect(change(workload('Deployment', '{ replicas: 1 }'), workload('Deployment', '{ replicas: 2 }'))).toEqual([]);
    expect(change(object('Secret', 'web'), object('Secret', 'web', 'type: Opaque'))).toEqual([]);
    const hook = (template) =>
      object('Job', 'web', `  annotations: { helm.sh/hook: pre-upgrade }\nspec: { template: ${template} }`, 'batch/v1');
    expect(change(hook('a'), hook('b'))).toEqual([]);
  });
});
