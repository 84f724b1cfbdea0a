import { mkdirSync, mkdtempSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';

/**
 * Writes a small Package with a local chart into a new folder below `parent`, and returns its package.yaml.
 * `fields` replace the Package's own, and `files` add to or replace the chart's.
 */
export function writePackage(
  parent: string,
  fields: { name: string; tag: string; [key: string]: unknown },
  files: Record<string, string> = {},
): string {
  const folder = mkdtempSync(join(parent, 'package-'));
  const chart = {
    'Chart.yaml': stringify({ apiVersion: 'v2', name: fields.name, version: '1.0.0' }),
    'templates/greeting.yaml':
      'apiVersion: v1\nkind: ConfigMap\nmetadata:\n  name: {{ .Release.Name }}\ndata:\n  text: {{ .Values.text | quote }}\n',
    ...files,
  };
  for (const [path, text] of Object.entries(chart)) {
    mkdirSync(dirname(join(folder, 'chart', path)), { recursive: true });
    writeFileSync(join(folder, 'chart', path), text);
  }
  const definition = {
    apiVersion: 'v1alpha1',
    description: 'Keeps a greeting.',
    schema: { parameters: { properties: { greeting: { type: 'string', default: 'hello' } } } },
    modules: [
      { name: 'main', source: { local: { path: './chart' } }, values: 'text: {{ .Parameters.greeting | quote }}\n' },
    ],
    ...fields,
  };
  const file = join(folder, 'package.yaml');
  writeFileSync(file, stringify(definition));
  return file;
}
