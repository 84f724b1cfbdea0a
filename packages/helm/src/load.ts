// Reading a chart from disk needs only these, and so does not load the schema validator.
export { Allowance, type Files } from './archive/read.js';
export { ChartError, naming } from './chart-error.js';
export type { Chart } from './chart/chart.js';
export { parseHelmignore } from './chart/helmignore.js';
export { fileTooLarge, loadChart, loadChartArchive, MAX_FILE_BYTES } from './chart/load.js';
