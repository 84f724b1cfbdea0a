import { readYaml } from '@slipway/gotemplate/yaml';
import { writeTarGzip } from '@slipway/helm/pack';
import { expect, test } from 'vitest';
import { failureOf, packageText, source } from '../../test/render-input.js';
import { loadPackage, parsePackage, preparePackage, readPackageConfig } from '../index.js';

const text = `apiVersion: v1alpha1
name: app
tag: 1.10
schema:
  parameters:
    properties:
      zone: { type: string }
      host: { type: string }
modules:
  - source: { local: { path: chart } }
    Enabled: yes
    values: |
      host: {{ .Parameters.host }}
`;

test('fields match in any case, scalars become text and modules get defaults', () => {
  expect(parsePackage(text)).toMatchObject({
    tag: '1.1',
    modules: [{ name: 'module00', type: 'HelmChart', enabled: 'true', dependsOn: [] }],
    newerFields: [],
  });
});

test.each([
  [text.replace('values', 'value'), /^modules\[0\]\.value is not a known field\. Use one of: name, /, 12, 5],
  [text.replace('name: app', 'name: App'), /^name must be lower-case/, 2, 1],
  [`${text}tag: 2\n`, /the key "tag" is set twice/, 14, 1],
  [
    `${text}      user: {{ env "USER" }}\n`,
    /^modules\[0\]\.values, line 2, column 10: function "env" not defined/,
    14,
    16,
  ],
  [`${text}templateHeader: |\n  {{ $a := 1 }}\n  {{ $b }}\n`, /^templateHeader, line 2, .*undefined variable/, 16, 6],
  [`${text}      run: echo \${HOME}\n`, /^Line 14 uses \$\{HOME\}/, 14, 17],
])('a fault is placed in the file %#', (faulty, message, line, column) => {
  expect(failureOf(() => parsePackage(faulty))).toMatchObject({
    stage: 'package',
    message: expect.stringMatching(message),
    place: { line, column },
  });
});

test.each([
  [{ modules: [] }, /at least one module/],
  [
    {
      modules: [
        { name: 'a', source },
        { name: 'a', source },
      ],
    },
    /Rename one/,
  ],
  [{ module: { source: { ...source, local: {} } } }, /exactly one of/],
  [{ module: { source: { git: { url: 'u', path: 'p' } } } }, /either a branch or a tag/],
  [{ module: { source: { helmRepository: { url: 'u', chart: 'c' } } } }, /version is required/],
  [{ module: { parameters: {} } }, /Use values/],
  [{ roles: 3 }, /roles must be text, a map or a list/],
])('%j is refused', (fields, message) => {
  expect(() => parsePackage(packageText(fields))).toThrow(message);
});

test('empty documents around a Package change nothing but its line numbers, and a second Package is refused', () => {
  const above = '\uFEFF---\r\n---\n# nothing\n--- # here\n';
  expect(parsePackage(`${above}${text}---\n`)).toEqual(parsePackage(text));
  expect(failureOf(() => parsePackage(above + text.replace('name: app', 'name: App')))).toMatchObject({
    field: 'name',
    line: 6,
  });
  expect(() => preparePackage(`${text}---\n${text}`, {})).toThrow('A second document starts at line 15');
});

test('packing fills variables, and only packing does', () => {
  const described = packageText({ description: '${WHO} $WHO $${WHO} ${a-b}' });
  expect(preparePackage(described, { WHO: 'me' }).definition.description).toBe('me $WHO $${WHO} ${a-b}');
  expect(() => preparePackage(described, { WHO: '' })).toThrow(/not set/);
  expect(() => preparePackage(described, { WHO: '${AGAIN}' })).toThrow(/AGAIN/);
});

const layerOf = (files) =>
  writeTarGzip(new Map(Object.entries(files).map(([name, content]) => [name, new TextEncoder().encode(content)])));
const status = 'chartByModule: { module00: { name: app, version: 1.0.0 } }';

test('the layer and the config blob give back what was packed, in the author’s order', async () => {
  const { definition, originalYaml, groomedYaml, configJson } = preparePackage(text, {});
  const loaded = loadPackage(await layerOf({ 'original.yaml': originalYaml, 'status.yaml': status }));
  expect(loaded.definition).toEqual(definition);
  expect(Object.keys(loaded.definition.schema.parameters.properties)).toEqual(['zone', 'host']);
  expect(loaded.charts).toEqual({ module00: { name: 'app', version: '1.0.0' } });
  expect(() => loaded.chartOf('module00')).toThrow(/it has no app-1.0.0.tgz/);

  const modules = [{ ...definition.modules[0], timeout: '2m0s', interval: '30m0s' }];
  expect(readPackageConfig(JSON.parse(configJson))).toEqual({ ...definition, modules });
  expect(readYaml(groomedYaml)).toEqual(JSON.parse(configJson));
});

test('what is unknown in a packed Package is taken to be newer', async () => {
  const later = `${text.replace('zone: { type: string', 'zone: { type: string, widget: map')}hooks: []\n`;
  const { definition } = loadPackage(await layerOf({ 'original.yaml': later, 'status.yaml': status }));
  expect(definition.newerFields).toEqual(['hooks', 'schema.parameters.properties.zone.widget']);
});

test('a damaged layer is named', async () => {
  expect(() => loadPackage(new Uint8Array([1, 2, 3]))).toThrow(/archive is damaged/);
  const empty = await layerOf({ 'index.yaml': '' });
  expect(() => loadPackage(empty)).toThrow(/it has no original.yaml/);
});
