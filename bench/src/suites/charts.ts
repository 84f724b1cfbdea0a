import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { devNull } from 'node:os';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readChart } from '@slipway/artifact/chart-folder';
import { renderChart, type Chart, type Values } from '@slipway/helm';
import { mergeValues, readValues } from '@slipway/helm/template';
import { program } from '@slipway/testbed/programs';

const HELM_RUNS = 3;
const RENDERS = 9;
const KUBE_VERSION = '1.34.0';
const projectRoot = fileURLToPath(new URL('../../..', import.meta.url));

interface Timing {
  chart: string;
  templateBytes: number;
  helm: number;
  loaded: number;
  cold: number;
}

/** Manifests from a loaded chart, and from a cold `slipway template`, against `helm template`. */
export async function run(): Promise<void> {
  const root = process.env.SLIPWAY_BENCH_CHARTS ?? join(projectRoot, 'examples');
  const folders = chartFolders(root);
  const timings = folders.flatMap((folder) => measure(folder) ?? []);
  if (timings.length === 0) throw new Error(`Helm renders no chart below ${root}`);
  const largest = timings.toSorted((a, b) => b.templateBytes - a.templateBytes).slice(0, 10);

  console.log(
    `Helm renders ${timings.length} of the ${folders.length} charts. The largest, by the size of their templates:`,
  );
  console.table(
    largest.map(({ chart, templateBytes, helm, loaded, cold }) => ({
      chart,
      'templates kB': Math.round(templateBytes / 1000),
      'helm ms': rounded(helm),
      'loaded ms': rounded(loaded),
      'times as fast': rounded(helm / loaded),
      'cold CLI ms': rounded(cold),
    })),
  );
  console.log('Times as fast as `helm template`:');
  console.table({ 'chart loaded': summary(timings, largest, 'loaded'), 'cold CLI': summary(timings, largest, 'cold') });
}

function chartFolders(root: string): string[] {
  const found = readdirSync(root, { recursive: true, encoding: 'utf8' })
    .filter((path) => basename(path) === 'Chart.yaml' && !path.includes('node_modules'))
    .map((path) => dirname(join(root, path)));
  return found.filter((folder) => !found.some((parent) => folder.startsWith(`${parent}/`))).sort();
}

/** Undefined for a chart that Helm refuses. */
function measure(folder: string): Timing | undefined {
  const required = requiredValues(folder);
  // New values each time, in a key that nearly every chart has and that reaches the name of every object.
  const valuesFor = (index: number): Values => mergeValues([required, { nameOverride: `name${index}` }]);
  const args = ['template', 'demo', folder, '-n', 'apps', '--kube-version', KUBE_VERSION, '--include-crds', '-f', '-'];
  const succeeds = (path: string, prefix: string[], index: number): boolean =>
    spawnSync(path, [...prefix, ...args], {
      input: JSON.stringify(valuesFor(index)),
      env: { ...process.env, KUBECONFIG: devNull },
      stdio: ['pipe', 'ignore', 'ignore'],
    }).status === 0;

  let refused = false;
  const helm = medianTime(HELM_RUNS, (index) => (refused ||= !succeeds(program('helm'), [], index)));
  if (refused) return undefined;
  const cold = medianTime(1, (index) => {
    if (!succeeds(process.execPath, [join(projectRoot, 'apps/cli/bin/slipway.js')], index)) {
      throw new Error(`slipway template fails on ${folder}`);
    }
  });
  const chart = readChart(folder);
  const options = { releaseName: 'demo', namespace: 'apps', capabilities: { kubeVersion: KUBE_VERSION } };
  const loaded = medianTime(RENDERS, (index) => renderChart(chart, { ...options, values: valuesFor(index) }));
  return { chart: chart.metadata.name, templateBytes: templateBytes(chart), helm, loaded, cold };
}

/** The first file in ci/, where a chart keeps values that it cannot do without. */
function requiredValues(folder: string): Values {
  const [file] = existsSync(join(folder, 'ci')) ? readdirSync(join(folder, 'ci')).sort() : [];
  return file ? readValues(readFileSync(join(folder, 'ci', file), 'utf8')) : {};
}

function templateBytes({ templates, subcharts }: Chart): number {
  return [...[...templates.values()].map(({ length }) => length), ...subcharts.map(templateBytes)].reduce(
    (a, b) => a + b,
    0,
  );
}

function medianTime(runs: number, work: (index: number) => unknown): number {
  const times = Array.from({ length: runs }, (_, index) => {
    const start = performance.now();
    work(index);
    return performance.now() - start;
  });
  return times.sort((a, b) => a - b)[runs >> 1] ?? Number.NaN;
}

function summary(all: Timing[], largest: Timing[], side: 'loaded' | 'cold'): Record<string, number | string> {
  const ratio = (timing: Timing): number => timing.helm / timing[side];
  const mean = (timings: Timing[]): number =>
    rounded(Math.exp(timings.reduce((sum, timing) => sum + Math.log(ratio(timing)), 0) / timings.length));
  const worst = all.reduce((a, b) => (ratio(b) < ratio(a) ? b : a));
  return {
    'geometric mean': mean(all),
    'ten largest': mean(largest),
    worst: rounded(ratio(worst)),
    'worst chart': worst.chart,
  };
}

function rounded(value: number): number {
  return Number(value.toPrecision(3));
}
