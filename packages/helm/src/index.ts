export { Allowance, ArchiveError, readTarGzip, type Files } from './archive/read.js';
export { ChartError } from './chart-error.js';
export type { Chart, ChartMetadata, Dependency, Maintainer, Values } from './chart/chart.js';
export type { Manifest } from './manifests/manifest.js';
