import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { basename, dirname, join, relative } from 'node:path';
import { readChart } from '@slipway/artifact/chart-folder';
import { renderChart, type Chart, type Values } from '@slipway/helm';
import { mergeValues, readValues } from '@slipway/helm/template';
import { program } from '@slipway/testbed/programs';
import { builtCli } from '@slipway/testbed/slipway';
import { inProject } from '../portal.js';
import { quantile, rounded } from '../timing.js';

const HELM_RUNS = 3;
const RENDERS = 9;
const COLD_CHARTS = 10;
const KUBE_VERSION = '1.34.0';
const root = process.env.SLIPWAY_BENCH_CHARTS ?? inProject('examples');

interface Timing {
  folder: string;
  size: number;
  helm: number;
  slipway: number;
}

/** Manifests from a loaded chart, and from a cold `slipway template`, against `helm template`. */
export async function run(): Promise<void> {
  const folders = chartFolders();
  const loaded = folders.flatMap((folder) => timeLoaded(folder) ?? []).sort((a, b) => b.size - a.size);
  if (loaded.length === 0) throw new Error(`Helm renders no chart below ${root}`);
  const largest = loaded.slice(0, 10);
  const cold = loaded.filter((_, index) => index % Math.ceil(loaded.length / COLD_CHARTS) === 0).map(timeCold);

  console.log(`Helm renders ${loaded.length} of ${folders.length} charts. The largest, with the chart loaded:`);
  console.table(largest.map(row));
  console.log('A new process each time, on charts of all sizes:');
  console.table(cold.map(row));
  console.log('Times as fast as `helm template`:');
  console.table({ 'loaded, all': summary(loaded), 'loaded, ten largest': summary(largest), cold: summary(cold) });
}

function chartFolders(): string[] {
  const found = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => basename(path) === 'Chart.yaml' && !path.includes('node_modules'))
    .map((path) => dirname(join(root, path)));
  return found.filter((folder) => !found.some((parent) => folder.startsWith(`${parent}/`))).sort();
}

/** Undefined for a chart that Helm refuses. */
function timeLoaded(folder: string): Timing | undefined {
  let refused = false;
  const helm = medianTime(folder, HELM_RUNS, (values) => (refused ||= !template(program('helm'), [], folder, values)));
  if (refused) return undefined;
  const chart = readChart(folder);
  const options = { releaseName: 'demo', namespace: 'apps', capabilities: { kubeVersion: KUBE_VERSION } };
  const slipway = medianTime(folder, RENDERS, (values) => renderChart(chart, { ...options, values }));
  return { folder, size: templateBytes(chart), helm, slipway };
}

function timeCold(timing: Timing): Timing {
  const slipway = medianTime(timing.folder, 1, (values) => {
    if (!template(process.execPath, [builtCli], timing.folder, values))
      throw new Error(`${timing.folder} does not render`);
  });
  return { ...timing, slipway };
}

function template(path: string, firstArgs: string[], folder: string, values: Values): boolean {
  const flags = ['-n', 'apps', '--kube-version', KUBE_VERSION, '--include-crds', '-f', '-'];
  const { status } = spawnSync(path, [...firstArgs, 'template', 'demo', folder, ...flags], {
    input: JSON.stringify(values),
    env: { KUBECONFIG: devNull },
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  return status === 0;
}

/** Each run gets new values, in a key that nearly every chart has and that reaches the name of every object. */
function medianTime(folder: string, runs: number, work: (values: Values) => unknown): number {
  const required = requiredValues(folder);
  const times = Array.from({ length: runs }, (_, index) => {
    const values = mergeValues([required, { nameOverride: `name${index}` }]);
    const start = performance.now();
    work(values);
    return performance.now() - start;
  });
  return quantile(times, 0.5);
}

/** The first file in ci/, where a chart keeps values that it cannot do without. */
function requiredValues(folder: string): Values {
  const [file] = existsSync(join(folder, 'ci')) ? readdirSync(join(folder, 'ci')).sort() : [];
  return file ? readValues(readFileSync(join(folder, 'ci', file), 'utf8')) : {};
}

function templateBytes({ templates, subcharts }: Chart): number {
  const sizes = [...[...templates.values()].map(({ length }) => length), ...subcharts.map(templateBytes)];
  return sizes.reduce((sum, size) => sum + size, 0);
}

function row({ folder, size, helm, slipway }: Timing): Record<string, number | string> {
  return {
    chart: relative(root, folder),
    'templates kB': rounded(size / 1000),
    'helm ms': rounded(helm),
    'slipway ms': rounded(slipway),
    'times as fast': rounded(helm / slipway),
  };
}

function summary(timings: Timing[]): Record<string, number | string> {
  const ratio = ({ helm, slipway }: Timing): number => helm / slipway;
  const logSum = timings.reduce((sum, timing) => sum + Math.log(ratio(timing)), 0);
  const worst = timings.reduce((a, b) => (ratio(b) < ratio(a) ? b : a));
  return {
    'geometric mean': rounded(Math.exp(logSum / timings.length)),
    worst: rounded(ratio(worst)),
    'worst chart': relative(root, worst.folder),
  };
}
