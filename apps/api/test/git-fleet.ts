import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { packToLayout } from '@slipway/artifact';
import { vi } from 'vitest';
import type { Client } from './portal.js';

const packageFiles = (tag: string) => ({
  'package.yaml': `apiVersion: v1alpha1
name: probe
tag: ${tag}
schema:
  parameters:
    properties:
      mode: { type: integer, default: 420 }
      size: { type: integer, default: 1 }
      note: { type: string, default: '' }
      copy: { type: string, default: '' }
      password: { type: string }
modules:
  - name: noname
    source: { local: { path: ./chart } }
    values: |
      mode: {{ .Parameters.mode }}
      size: "{{ .Parameters.size }}"
`,
  'chart/Chart.yaml': 'apiVersion: v2\nname: probe\nversion: 1.0.0\n',
  'chart/templates/configmap.yaml': 'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ .Release.Name }}\n',
});

/** Packs a small Package in two versions, and returns the `catalog` of a slipway.yaml that has it. */
export async function probeCatalog(folder: string) {
  for (const tag of ['1.0.0', '1.1.0']) {
    for (const [path, text] of Object.entries(packageFiles(tag))) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), text);
    }
    await packToLayout(join(folder, 'package.yaml'), join(folder, 'layout'));
  }
  return [{ prefix: 'registry.example.com/packages', layout: join(folder, 'layout') }];
}

export function probe(name: string, parameters = '    size: 1\n', namespace = 'shop') {
  return `apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: ${name}
  namespace: ${namespace}
spec:
  package:
    repository: registry.example.com/packages/probe
    tag: 1.0.0
  parameters:
${parameters}`;
}

export async function untilIndexed(client: Client) {
  for (const path of ['/api/packages', '/api/releases']) {
    await vi.waitUntil(async () => (await client.get(path)).body.items.length > 0, { timeout: 60_000, interval: 100 });
  }
}

/** An edit of a Release in shop, from the text and revision that the API gives. */
export async function editOf(client: Client, name: string, from: string | RegExp, to: string, cluster = 'dev') {
  const { manifest, revision } = (await client.get(`/api/releases/${cluster}/shop/${name}`)).body;
  return { cluster, manifest: manifest.replace(from, to), base: revision };
}
