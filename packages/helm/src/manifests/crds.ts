import type { Chart } from '../chart/chart.js';
import { textOf } from '../chart/load.js';
import { oncePer } from '../once.js';
import { readDocuments, type Document } from './documents.js';
import type { Manifest } from './manifest.js';

export interface CrdFile {
  readonly path: string;
  readonly data: Uint8Array;
}

/** CRDs are large and no value changes them, so each file is parsed once. */
const parsed = oncePer((_data: Uint8Array): { documents?: Document[] } => ({}));

/** The documents in crds/ of a chart and of all its subcharts, whether or not values switch those on. */
export function chartCrds(chart: Chart, path = chart.metadata.name): Manifest[] {
  return [
    ...crdFilesOf(chart, path).flatMap(crdManifests),
    ...chart.subcharts.flatMap((subchart) => chartCrds(subchart, `${path}/charts/${subchart.metadata.name}`)),
  ];
}

export function crdFilesOf(chart: Chart, chartPath: string): CrdFile[] {
  return [...chart.files]
    .filter(([name]) => name.startsWith('crds/') && /\.(?:ya?ml|json)$/i.test(name))
    .map(([name, data]) => ({ path: `${chartPath}/${name}`, data }));
}

export function crdManifests({ path, data }: CrdFile): Manifest[] {
  const documents = (parsed(data).documents ??= readDocuments(path, textOf(data)));
  return documents
    .filter(({ object }) => object !== null)
    .map(({ text, object }) => ({ path, origin: 'crds', hooks: [], text, object }));
}
