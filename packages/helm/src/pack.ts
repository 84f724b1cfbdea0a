import { writeTarGzip } from './archive/write.js';
import type { Chart } from './chart/chart.js';
import { checkDependencies } from './chart/load.js';
import { defaultsOf } from './values/read.js';

export { writeTarGzip };

/** The chart's .tgz as `helm package` lays it out: one folder, with every subchart unpacked in it. */
export async function packChart(chart: Chart): Promise<Uint8Array> {
  checkDependencies(chart);
  return writeTarGzip(new Map(filesOf(chart, chart.metadata.name)));
}

function filesOf(chart: Chart, folder: string): (readonly [string, Uint8Array])[] {
  // An unreadable values.yaml is refused now, not when somebody installs the chart.
  defaultsOf(chart);
  const own = [...chart.definition, ...chart.templates, ...chart.files];
  const subcharts = chart.subcharts.flatMap((subchart, index) => {
    const { name, version } = subchart.metadata;
    const isFirst = chart.subcharts.findIndex((other) => other.metadata.name === name) === index;
    return filesOf(subchart, `${folder}/charts/${isFirst ? name : `${name}-${version}`}`);
  });
  return [...own.map(([path, data]) => [`${folder}/${path}`, data] as const), ...subcharts];
}
