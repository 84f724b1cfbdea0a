export { Allowance, ArchiveError, readTarGzip, type Files } from './archive/read.js';
export { ChartError } from './chart-error.js';
export type { Chart, ChartMetadata, Dependency, Maintainer, Values } from './chart/chart.js';
export { chartReadme, loadChart, loadChartArchive } from './chart/load.js';
export { DEFAULT_API_VERSIONS, type Capabilities } from './engine/capabilities.js';
export { chartCrds } from './manifests/crds.js';
export type { Manifest } from './manifests/manifest.js';
export type { RenderedChart, RenderOptions } from './release.js';
export { renderChart } from './render.js';
