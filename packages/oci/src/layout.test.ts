import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { afterEach, beforeEach, expect, test } from 'vitest';
import { contentOf, Layout } from './index.js';

const prefix = 'registry.example.com/offline';
let folder: string;
let layout: Layout;

beforeEach(() => {
  folder = scratchFolder('layout');
  layout = new Layout(folder, prefix);
});
afterEach(() => removeFolder(folder));

function artifactOf(config: object) {
  const blob = contentOf(Buffer.from(JSON.stringify(config)));
  const manifest = { config: { mediaType: 'x', digest: blob.digest, size: blob.bytes.length }, layers: [] };
  return { manifest: contentOf(Buffer.from(JSON.stringify(manifest))), blobs: [blob] };
}

function editIndex(from: string, to: string) {
  const file = join(folder, 'index.json');
  writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
}

test('keeps every artifact of writers that push at once, and a tag that is pushed again moves', async () => {
  const names = ['a', 'b', 'team/c'];
  await Promise.all(
    names.map((name) => new Layout(folder, prefix).push(`${prefix}/${name}`, '1', artifactOf({ name }))),
  );
  expect((await layout.listRepositories(prefix)).sort()).toEqual(names.map((name) => `${prefix}/${name}`));

  const newer = artifactOf({ name: 'a', newer: true });
  await layout.push(`${prefix}/a`, '1', newer);
  expect(await layout.listTags(`${prefix}/a`)).toEqual(['1']);
  expect(await layout.manifest(`${prefix}/a`, '1')).toEqual(newer.manifest);
});

test.each(['1.0', `${prefix}/web:1.0`])('understands the reference name %s', async (name) => {
  await layout.push(`${prefix}/web`, '1.0', artifactOf({ name: 'web' }));
  editIndex('web:1.0', name);
  expect(await layout.listTags(`${prefix}/web`)).toEqual(['1.0']);
});

test('refuses a blob that was altered', async () => {
  const artifact = artifactOf({});
  await layout.push(`${prefix}/web`, '1', artifact);
  writeFileSync(join(folder, 'blobs', ...artifact.manifest.digest.split(':')), '{}');
  await expect(layout.manifest(`${prefix}/web`, '1')).rejects.toThrow('has another digest');
});

test('refuses a digest that is a path', async () => {
  await layout.push(`${prefix}/web`, '1', artifactOf({}));
  editIndex('sha256:', 'sha256:../');
  await expect(layout.listTags(`${prefix}/web`)).rejects.toThrow('manifests.0.digest: not a sha256 or sha512 digest');
});

test('says when the folder is no layout', async () => {
  await expect(layout.listRepositories(prefix)).rejects.toThrow(`${folder} is not an OCI layout folder`);
});
