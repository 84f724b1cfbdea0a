import { createHash } from 'node:crypto';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { readYaml } from '@slipway/gotemplate/yaml';
import { readTarGzip } from '@slipway/helm';
import { loadPackage } from '@slipway/kubocd';
import { writePackage } from '@slipway/testbed/package-folder';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { afterAll, expect, test } from 'vitest';
import { fetchPackage, packPackage, packToLayout } from './index.js';

const folder = scratchFolder('pack');
afterAll(() => removeFolder(folder));

const web = { name: 'web', tag: '1.0.0-p01' };
const local = (name: string, path = './chart') => ({ name, source: { local: { path } } });
const text = (bytes?: Uint8Array) => new TextDecoder().decode(bytes);
const digestOf = async (file: string) => (await packPackage(file)).artifact.manifest.digest;

test('writes the files and media types that the controller reads, with one archive for a shared chart', async () => {
  const { artifact } = await packPackage(writePackage(folder, { ...web, modules: [local('one'), local('two')] }));
  expect(JSON.parse(text(artifact.manifest.bytes))).toMatchObject({
    config: { mediaType: 'application/vnd.kubotal.kubocd.package.config.v1alpha1+json' },
    layers: [{ mediaType: 'application/vnd.kubotal.kubocd.package.content.v1.tar+gzip' }],
  });
  const files = readTarGzip(artifact.blobs[1]!.bytes);
  expect([...files.keys()].sort()).toEqual([
    'groomed.yaml',
    'index.yaml',
    'original.yaml',
    'status.yaml',
    'web-1.0.0.tgz',
  ]);
  const chart = { name: 'web', version: '1.0.0' };
  expect(readYaml(text(files.get('status.yaml')))).toEqual({
    apiVersion: 'v1alpha1',
    chartByModule: { one: chart, two: chart },
  });
  const digest = createHash('sha256').update(files.get('web-1.0.0.tgz')!).digest('hex');
  expect(readYaml(text(files.get('index.yaml')))).toMatchObject({
    entries: { web: [{ ...chart, digest, urls: ['web-1.0.0.tgz'] }] },
  });
  // The cluster's Config decides the timeout, so only the groomed copy may have one.
  expect(text(files.get('original.yaml'))).not.toContain('timeout');
  expect(text(files.get('groomed.yaml'))).toContain('timeout: 2m0s');
});

test('comes back from a layout, with variables filled in', async () => {
  process.env.PACK_TEST_TEAM = 'the shop';
  const layout = join(folder, 'layout');
  const { artifact } = await packToLayout(
    writePackage(folder, { ...web, description: 'For ${PACK_TEST_TEAM}' }),
    layout,
  );
  const { digest, layer } = await fetchPackage(
    { repository: 'registry.example.com/any/web', tag: web.tag },
    { layout },
  );
  expect(digest).toBe(artifact.manifest.digest);
  expect(loadPackage(layer).definition.description).toBe('For the shop');
});

test.each([
  ['again', (clean: string) => clean],
  ['with CRLF', (clean: string) => clean.replaceAll('\n', '\r\n')],
  ['with CR alone', (clean: string) => clean.replaceAll('\n', '\r')],
  ['among empty documents', (clean: string) => `---\n---\n${clean}---\n`],
  ['with a BOM', (clean: string) => `\uFEFF${clean}`],
  ['with a comment and a leading ---', (clean: string) => `# Café\n---\n${clean}`],
])('has the same digest when saved %s', async (_, save) => {
  const file = writePackage(folder, web);
  const before = await digestOf(file);
  writeFileSync(file, save(readFileSync(file, 'utf8')));
  expect(await digestOf(file)).toBe(before);
});

test('names the line of a fault', async () => {
  const file = writePackage(folder, web);
  writeFileSync(file, `# Ours\nprotected: [1]\n${readFileSync(file, 'utf8').replace(/^protected:.*\n/m, '')}`);
  await expect(packPackage(file)).rejects.toThrow(`${file}:2: protected`);
});

test.each([
  [{ helmRepository: { url: 'https://charts.example.com', chart: 'web', version: '1.0.0' } }],
  [{ oci: { repository: 'registry.example.com/charts/web', tag: '1.0.0' } }],
  [{ git: { url: 'https://git.example.com/web.git', path: 'chart', tag: 'v1' } }],
])('points to kubocd package for %j', async (source) => {
  const file = writePackage(folder, { ...web, modules: [{ name: 'main', source }] });
  await expect(packPackage(file)).rejects.toThrow(
    new RegExp(`module "main" .*${Object.keys(source)[0]}.*kubocd package`),
  );
});

test('refuses a tag that no registry takes', async () => {
  await expect(packPackage(writePackage(folder, { ...web, tag: '1.0+b7' }))).rejects.toThrow(
    'the tag "1.0+b7" is not valid',
  );
});

test('refuses a chart without its dependency', async () => {
  const chart = 'apiVersion: v2\nname: web\nversion: 1.0.0\ndependencies: [{ name: redis, version: 1.0.0 }]\n';
  await expect(packPackage(writePackage(folder, web, { 'Chart.yaml': chart }))).rejects.toThrow(
    'helm dependency build',
  );
});

test('refuses two different charts of one name and version', async () => {
  const other = join(writePackage(folder, web, { 'values.yaml': 'other: true\n' }), '../chart');
  const file = writePackage(folder, { ...web, modules: [local('one'), local('two', other)] });
  await expect(packPackage(file)).rejects.toThrow('module "two" brings a second, different chart web 1.0.0');
});
