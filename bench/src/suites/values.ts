import { existsSync, readFileSync } from 'node:fs';
import { readYamlDocuments } from '@slipway/gotemplate/yaml';
import {
  isJsonObject,
  parsePackage,
  parseRelease,
  readSettings,
  renderRelease,
  withoutCharts,
  type Release,
} from '@slipway/kubocd';

const CASE = 'real-okdp-jupyterhub-flipped';
const FOLDER = new URL(`../../../../shared/conformance/cases/${CASE}/`, import.meta.url);
const WARM_UP = 300;
const RUNS = 1000;

export function run(): Promise<void> {
  if (existsSync(FOLDER)) console.table({ [CASE]: measure() });
  else console.log(`Nothing was measured: this suite needs the conformance case in ${FOLDER.pathname}`);
  return Promise.resolve();
}

/** A Release as after a keystroke: a new object with another value. */
function edited(release: Release, turn: number): Release {
  const { parameters } = release.spec;
  return {
    ...release,
    spec: { ...release.spec, parameters: { ...(isJsonObject(parameters) && parameters), startTimeout: 600 + turn } },
  };
}

function measure(): Record<string, number> {
  const read = (name: string): string => readFileSync(new URL(`${name}.yaml`, FOLDER), 'utf8');
  const release = parseRelease(read('release'));
  const settings = readSettings(readYamlDocuments(read('cluster')).map(({ value }) => value));
  const loaded = withoutCharts(parsePackage(read('package')));
  const time = (turn: number): number => {
    const input = { release: edited(release, turn), package: loaded, settings };
    const start = performance.now();
    renderRelease(input);
    return performance.now() - start;
  };

  const first = time(0);
  for (let turn = 1; turn <= WARM_UP; turn++) time(turn);
  const before = process.cpuUsage();
  const times = Array.from({ length: RUNS }, (_, turn) => time(WARM_UP + turn + 1)).sort((a, b) => a - b);
  const { user, system } = process.cpuUsage(before);
  const round = (milliseconds = 0): number => Number(milliseconds.toFixed(2));
  return {
    'first (ms)': round(first),
    'median (ms)': round(times[RUNS / 2]),
    '95th percentile (ms)': round(times[RUNS * 0.95]),
    'mean CPU (ms)': round((user + system) / 1000 / RUNS),
  };
}
