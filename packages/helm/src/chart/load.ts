import { bytesToString, cleanPath, type Json } from '@slipway/gotemplate';
import { readYaml } from '@slipway/gotemplate/yaml';
import { Allowance, readTarGzip, type Files } from '../archive/read.js';
import { ChartError, naming } from '../chart-error.js';
import { oncePer } from '../once.js';
import type { Chart, ChartMetadata } from './chart.js';
import { Fields } from './fields.js';
import { readDependencies, readMetadata } from './metadata.js';

/** Helm's own limit. */
export const MAX_FILE_BYTES = 5 * 1024 * 1024;
const MAX_NESTING = 32;
const DEFINITION = new Set(['Chart.yaml', 'Chart.lock', 'values.yaml', 'values.schema.json']);
const REQUIREMENTS = new Set(['requirements.yaml', 'requirements.lock']);

export const textOf = oncePer(bytesToString);

/** Loads a chart from its files, by their paths inside its folder. Values and templates are parsed on first use. */
export function loadChart(files: Files): Chart {
  return supported(readChart(files, new Allowance(), 0));
}

export function loadChartArchive(archive: Uint8Array): Chart {
  return supported(readArchive(archive, new Allowance(), 0));
}

function supported(chart: Chart): Chart {
  const { apiVersion } = chart.metadata;
  if (apiVersion === 'v1' || apiVersion === 'v2') return chart;
  throw new ChartError(`Chart.yaml: apiVersion must be v1 or v2, not "${apiVersion}"`);
}

function readArchive(archive: Uint8Array, allowance: Allowance, depth: number): Chart {
  const files = [...readTarGzip(archive, allowance)].map(([name, data]) => [pathInChart(name), data] as const);
  return readChart(new Map(files), allowance, depth);
}

/** An archive holds one folder, of any name. Those made on Windows may separate with backslashes. */
function pathInChart(name: string): string {
  const path = cleanPath(name.split(/[/\\]/).slice(1).join('/'));
  if (/^(?:\.$|\.\.|\/|[a-z]:\/)/i.test(path)) throw new ChartError(`${name} lies outside the chart's folder`);
  return path;
}

function readChart(all: Files, allowance: Allowance, depth: number): Chart {
  if (depth > MAX_NESTING) throw new ChartError(`subcharts are nested more than ${MAX_NESTING} deep`);
  const metadata = metadataOf(all);
  const definition = new Map<string, Uint8Array>();
  const templates = new Map<string, Uint8Array>();
  const files = new Map<string, Uint8Array>();
  const folders = new Map<string, Map<string, Uint8Array>>();
  for (const [path, raw] of all) {
    if (raw.length > MAX_FILE_BYTES) throw fileTooLarge(path);
    const data = raw[0] === 0xef && raw[1] === 0xbb && raw[2] === 0xbf ? raw.subarray(3) : raw;
    if (DEFINITION.has(path) || (REQUIREMENTS.has(path) && metadata.apiVersion !== 'v1')) {
      definition.set(path, data);
    } else if (path.startsWith('templates/')) {
      templates.set(path, data);
    } else if (path.startsWith('charts/') && !path.endsWith('.prov')) {
      const [, name = '', ...rest] = path.split('/');
      folders.set(name, (folders.get(name) ?? new Map<string, Uint8Array>()).set(rest.join('/'), data));
    } else {
      files.set(path, data);
    }
  }
  const subcharts = [...folders]
    .filter(([name]) => !/^[._]/.test(name))
    .map(([name, inside]) =>
      naming(`charts/${name}`, () => {
        const archive = name.endsWith('.tgz') ? inside.get('') : undefined;
        return archive ? readArchive(archive, allowance, depth + 1) : readChart(inside, allowance, depth + 1);
      }),
    );
  return { metadata, definition, templates, files, subcharts };
}

export function fileTooLarge(path: string): ChartError {
  return new ChartError(`${path} is larger than Helm's limit of ${MAX_FILE_BYTES / 1024 / 1024} MiB a file`);
}

function metadataOf(files: Files): ChartMetadata {
  const read = <Result>(path: string, convert: (document: Json) => Result): Result | undefined => {
    const data = files.get(path);
    return data && naming(path, () => convert(readYaml(textOf(data))));
  };
  const metadata = read('Chart.yaml', readMetadata);
  if (!metadata) throw new ChartError('Chart.yaml is missing');
  // The lock has no effect on rendering, but Helm refuses a chart whose lock it cannot read.
  read('Chart.lock', (lock) => new Fields(lock));
  return { ...metadata, dependencies: read('requirements.yaml', readDependencies) ?? metadata.dependencies };
}

/** Refuses a chart whose declared dependencies were never fetched. */
export function checkDependencies({ metadata, subcharts }: Chart): void {
  const present = new Set(subcharts.map((subchart) => subchart.metadata.name));
  const missing = (metadata.dependencies ?? []).map(({ name }) => name).filter((name) => !present.has(name));
  if (missing.length === 0) return;
  throw new ChartError(
    `${metadata.name} depends on ${missing.join(', ')}, missing in its charts/ folder: run "helm dependency build"`,
  );
}

export function chartReadme(chart: Chart): string | undefined {
  const data = [...chart.files].find(([path]) => /^readme(\.md|\.txt)?$/i.test(path))?.[1];
  return data && textOf(data);
}
