import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { onTestFinished } from 'vitest';

const cli = fileURLToPath(new URL('../bin/slipway.js', import.meta.url));

export const kubocd = (kind, name, namespace, spec) =>
  `apiVersion: kubocd.kubotal.io/v1alpha1\nkind: ${kind}\nmetadata: { name: ${name}, namespace: ${namespace} }\nspec:\n${spec}\n`;

export const files = {
  'release.yaml': kubocd(
    'Release',
    'web',
    'demo',
    '  package: { repository: registry.example.com/packages/app, tag: 1.0.0 }\n  contexts: [{ name: base }]\n  parameters:\n    host: shop',
  ),
  'cluster.yaml': kubocd('Context', 'base', 'demo', '  context: { domain: example.com }'),
  'package.yaml': `apiVersion: v1alpha1
name: app
tag: 1.0.0
schema:
  parameters:
    properties:
      host: { type: string }
modules:
  - name: main
    source: { local: { path: chart } }
    values: |
      host: {{ .Parameters.host }}.{{ .Context.domain }}
`,
  'chart/Chart.yaml': 'apiVersion: v2\nname: app\nversion: 1.0.0\n',
  'chart/templates/map.yaml':
    'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ .Release.Name }}\ndata:\n  url: https://{{ .Values.host }}\n',
};

/** A folder with a Release, its Context, its Package and a chart, and the real command running in it. */
export function workspace(changes = {}) {
  const folder = scratchFolder('render');
  onTestFinished(() => removeFolder(folder));
  for (const [name, text] of Object.entries({ ...files, ...changes })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  const slipway = (command) =>
    spawnSync(process.execPath, [cli, ...command.split(' ')], { cwd: folder, encoding: 'utf8' });
  return { folder, slipway };
}
