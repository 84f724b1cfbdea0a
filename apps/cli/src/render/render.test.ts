import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { readYamlDocuments } from '@slipway/gotemplate/yaml';
import { expect, test } from 'vitest';
import { files, kubocd, workspace } from '../../test/render-workspace.js';

const render = 'render release.yaml package.yaml --cluster cluster.yaml';

test('--json needs no chart', () => {
  const { status, stdout } = workspace({ 'chart/Chart.yaml': '' }).slipway(`${render} --json`);
  expect(status).toBe(0);
  const { contexts, modules } = JSON.parse(stdout);
  expect([contexts, modules.main.values]).toEqual([['demo:base'], { host: 'shop.example.com' }]);
  expect(Object.keys(modules.main.helmReleaseSpec)).not.toContain('values');
});

test('the readable output is YAML with the Flux objects and the manifests', () => {
  const objects = readYamlDocuments(workspace().slipway(render).stdout).map(({ value }) => value);
  expect(objects.flatMap(({ kind }) => kind ?? [])).toEqual([
    'OCIRepository',
    'HelmRepository',
    'HelmRelease',
    'ConfigMap',
  ]);
  expect(objects.at(-1).data).toEqual({ url: 'https://shop.example.com' });
});

test('a packed Package and a GitOps folder, whose parked files do not count, give a folder', () => {
  const { folder, slipway } = workspace({
    'fleet/kustomization.yaml': 'resources: [base.yaml]\n',
    'fleet/base.yaml': files['cluster.yaml'],
    'fleet/parked.yaml': kubocd('Config', 'main', 'kubocd', '  defaultContexts: [{ name: absent }]'),
  });
  expect(slipway('pack package.yaml --layout packages').status).toBe(0);
  expect(slipway('render release.yaml --layout packages --cluster fleet -o out')).toMatchObject({
    status: 0,
    stderr: '',
  });
  expect(readdirSync(join(folder, 'out'))).toContain('flux.yaml');
  expect(readFileSync(join(folder, 'out/main.manifests.yaml'), 'utf8')).toContain('url: https://shop.example.com');
});

test('a template’s fault is shown on its line in the file', () => {
  const { status, stderr } = workspace({
    'package.yaml': `${files['package.yaml']}      port: {{ .Context.db.port }}\n`,
  }).slipway(render);
  expect(status).toBe(1);
  expect(stderr).toMatch(/^render error: modules\[0\]\.values, line 2.*\n {2}at package\.yaml:13\n {2}13 \| +port: /);
});

test.each(['\n', '\r'])('a Release is found among other documents, and its fault keeps the file’s line (%j)', (end) => {
  const release = [files['cluster.yaml'], files['release.yaml'].replace('shop', '7')].join('---\n');
  const { slipway } = workspace({ 'release.yaml': release.replaceAll('\n', end) });
  const { status, stdout } = slipway('render release.yaml package.yaml --json');
  expect(status).toBe(1);
  expect(JSON.parse(stdout).error).toMatchObject({ stage: 'parameters', file: 'release.yaml', place: { line: 14 } });
});

test.each([
  [`${files['release.yaml']}kind: Release\n`, /release\.yaml is not valid YAML: line \d+.*"kind" is set twice/],
  [`${files['release.yaml']}---\n${files['release.yaml']}`, /two Releases of the same name, at lines 1 and \d+/],
])('an ambiguous file is refused with its line (%#)', (text, message) => {
  expect(workspace({ 'release.yaml': text }).slipway(render).stderr).toMatch(message);
});
