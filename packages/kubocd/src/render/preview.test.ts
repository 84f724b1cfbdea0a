import { loadChart } from '@slipway/helm';
import { expect, test } from 'vitest';
import { inputOf, source } from '../../test/render-input.js';
import { previewRelease } from '../index.js';

const files = {
  'Chart.yaml': 'apiVersion: v2\nname: app\nversion: 1.0.0\n',
  'templates/map.yaml': `apiVersion: v1
kind: ConfigMap
metadata: { name: {{ .Release.Name }}, namespace: {{ .Release.Namespace }} }
{{- if .Values.lookup }}{{ $_ := lookup "v1" "Secret" "a" "b" }}{{ end }}
data:
  text: {{ required "set text" .Values.text }}
  seen: {{ .Release.IsUpgrade }} {{ .Capabilities.KubeVersion.Minor }}
`,
};
const chart = loadChart(new Map(Object.entries(files).map(([name, text]) => [name, new TextEncoder().encode(text)])));

function preview(modules, options = {}) {
  const input = inputOf({ modules: Object.entries(modules).map(([name, module]) => ({ name, source, ...module })) });
  const charts = Object.fromEntries(Object.keys(modules).map((name) => [name, { name: 'app', version: '1.0.0' }]));
  return previewRelease({ ...input, package: { ...input.package, charts, chartOf: () => chart }, ...options }).preview;
}

const values = { text: 'hello' };

test('each enabled module gets its manifests, for the cluster’s version, as an upgrade where it is installed', () => {
  const options = { capabilities: { kubeVersion: 'v1.31.0' }, isUpgrade: ['a'] };
  const result = preview({ a: { values }, b: { values }, off: { enabled: 'false' } }, options);
  expect(result.modules.map(({ manifests }) => manifests[0]?.object.data.seen)).toEqual([
    'true 31',
    'false 31',
    undefined,
  ]);
  expect(result.notices).toEqual([]);
  expect(structuredClone(result)).toEqual(result);
});

test('patches decide the values, the name and the namespace', () => {
  const specPatch = { values: { text: 'patched' }, releaseName: 'other', targetNamespace: 'apps' };
  const [module] = preview({ a: { values, specPatch } }).modules;
  expect(module.namespace).toBe('apps');
  expect(module.manifests[0].object).toMatchObject({
    metadata: { name: 'other', namespace: 'apps' },
    data: { text: 'patched' },
  });
});

test('a failing chart is its own module’s error, and its placeholders are still reported', () => {
  const { modules, notices } = preview({ bad: { values: { lookup: true } }, good: { values } });
  expect(modules[0].error).toMatchObject({
    stage: 'chart',
    module: 'bad',
    message: expect.stringMatching(/app\/templates\/map\.yaml, line 6, column 12: set text/),
    place: { sourceLine: expect.stringContaining('required') },
  });
  expect(modules[1].manifests).toHaveLength(1);
  expect(notices).toMatchObject([{ code: 'placeholder', module: 'bad', kinds: ['lookup'] }]);
});

test('a manifest that is not YAML is shown with its rendered line', () => {
  const [module] = preview({ a: { values: { text: 'b: c' } } }).modules;
  expect(module.error.place.sourceLine).toBe('  text: b: c');
});

test('a patch that Flux’s types refuse is that module’s error', () => {
  const [module] = preview({ a: { values, specPatch: { install: { crd: 'Skip' } } } }).modules;
  expect(module.error.message).toMatch(/install\.crd is not a known field/);
});

test.each([
  [{ valuesFrom: [{ kind: 'Secret', name: 'more' }] }, 'valuesFrom'],
  [{ postRenderers: [{ kustomize: { images: [] } }] }, 'postRenderers'],
  [{ chart: { spec: { version: '2.0.0' } } }, 'another chart'],
])('a notice says that %j is not previewed', (specPatch, word) => {
  expect(preview({ a: { values, specPatch } }).notices).toEqual([
    { code: 'patch-not-previewed', module: 'a', message: expect.stringContaining(word) },
  ]);
});

test('without charts there are values and a notice; bad input is a result', () => {
  expect(previewRelease(inputOf()).preview.notices).toMatchObject([{ code: 'no-chart' }]);
  expect(previewRelease(inputOf({ spec: { contexts: [{ name: 'absent' }] } }))).toMatchObject({
    ok: false,
    error: { stage: 'context', field: 'spec.contexts[0]' },
  });
});
