import { loadChart, type RenderOptions, type Values } from '../src/index.js';
import { templateChart } from '../src/template.js';

export type TextFiles = Record<string, string | Uint8Array>;

export interface Case {
  name: string;
  files: TextFiles;
  values?: Values;
}

export const release = { releaseName: 'demo', namespace: 'apps', capabilities: { kubeVersion: '1.34.2-gke.1' } };

/** The files of a chart. JSON is YAML, so metadata and values are given as objects. */
export function chart(
  name: string,
  parts: { meta?: Values; values?: Values; files?: TextFiles; charts?: TextFiles[] } = {},
) {
  const files: TextFiles = {
    'Chart.yaml': JSON.stringify({ apiVersion: 'v2', name, version: '1.0.0', ...parts.meta }),
    'values.yaml': JSON.stringify(parts.values ?? {}),
    ...parts.files,
  };
  for (const [index, subchart] of (parts.charts ?? []).entries()) {
    for (const [path, content] of Object.entries(subchart)) files[`charts/sub${index}/${path}`] = content;
  }
  return files;
}

export function needs(...dependencies: Values[]) {
  return { dependencies: dependencies.map((dependency) => ({ version: '1.x', ...dependency })) };
}

/** A template whose one document holds the result of an expression. */
export function showing(expression: string) {
  return { 'templates/show.yaml': `kind: Shown\nshown: {{ ${expression} | toJson }}\n` };
}

export function bytesOf(files: TextFiles) {
  const encode = (content: string | Uint8Array) =>
    typeof content === 'string' ? new TextEncoder().encode(content) : content;
  return new Map(
    Object.keys(files)
      .sort()
      .map((path) => [path, encode(files[path])]),
  );
}

export async function template({ files, values }: Omit<Case, 'name'>, options: Partial<RenderOptions> = {}) {
  return templateChart(loadChart(bytesOf(files)), { ...release, values, includeCrds: true, ...options });
}
