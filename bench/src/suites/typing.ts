/// <reference lib="dom" />
import { readdirSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { chromium, type Page } from '@playwright/test';
import { packToLayout } from '@slipway/artifact';
import { TestRemote } from '@slipway/testbed/git';
import { program } from '@slipway/testbed/programs';
import { inProject, startPortal } from '../portal.js';
import { percentile, quantile } from '../timing.js';

const prefix = 'registry.example.com/packages';
const examples = inProject('examples');
const words = [
  'quickbrownfoxjumpsov',
  'lazydogsleepsatnight',
  'packmyboxwithfivejug',
  'sphinxofblackquartzj',
  'howvexinglyquickdaft',
];
/** About 80 words a minute. */
const keyInterval = 150;

interface Scenario {
  name: string;
  /** The label of the field to type in. */
  field: string;
}

interface Timings {
  /** From each key to the frame that shows it in its field, and in the Manifests tab. */
  echo: number[];
  manifests: number[];
  longTasks: number[];
}

/** In Chromium, how soon a keystroke shows in its field and in the Manifests tab, while the server checks the draft. */
export async function run(): Promise<void> {
  const remote = new TestRemote({ 'cluster.yaml': clusterText() });
  const scenarios = await packScenarios(remote.folder);
  const config = join(remote.folder, 'slipway.yaml');
  const clusters = [{ name: 'dev', git: { url: remote.url } }];
  writeFileSync(config, JSON.stringify({ catalog: [{ prefix, layout: 'packages' }], clusters }));
  const server = await startPortal(remote.folder);
  const browser = await chromium.launch({ executablePath: program('chromium') });
  try {
    const page = await browser.newPage({ viewport: { width: 1280, height: 800 }, baseURL: server.url });
    await page.goto(server.links[0] ?? '');
    const table: Record<string, object> = {};
    for (const scenario of scenarios) table[scenario.name] = await measure(page, scenario);
    console.table(table);
  } finally {
    await browser.close();
    await server.stop();
    await remote.remove();
  }
}

function clusterText(): string {
  const context = { ingress: { domain: 'example.com', className: 'traefik' }, certificates: { issuer: 'ca' } };
  return [
    { kind: 'Config', metadata: { name: 'main', namespace: 'kubocd' }, spec: { defaultContexts: [{ name: 'site' }] } },
    { kind: 'Context', metadata: { name: 'site', namespace: 'kubocd' }, spec: { context } },
  ]
    .map((object) => JSON.stringify({ apiVersion: 'kubocd.kubotal.io/v1alpha1', ...object }))
    .join('\n---\n');
}

async function packScenarios(folder: string): Promise<Scenario[]> {
  const layout = join(folder, 'packages');
  await packToLayout(join(examples, 'packages/webapp/1.0.0-p02.yaml'), layout);

  async function wrap(name: string, chart: string, values: string, properties: object = {}): Promise<Scenario> {
    const parameters = {
      $schema: 'http://json-schema.org/draft-07/schema#',
      properties: { note: { type: 'string' }, ...properties },
    };
    const modules = [{ name: 'noname', source: { local: { path: chart } }, values }];
    const file = join(folder, 'package.yaml');
    writeFileSync(
      file,
      JSON.stringify({ apiVersion: 'v1alpha1', name, tag: '1.0.0', schema: { parameters }, modules }),
    );
    await packToLayout(file, layout);
    return { name, field: 'Note' };
  }

  const range = (length: number): string[] => Array.from({ length }, (_, index) => `item${index}`);
  const crowded = {
    ...Object.fromEntries(range(30).map((key, index) => [key, { enum: range(index === 0 ? 5000 : 5) }])),
    sink: {
      type: 'object',
      oneOf: range(86).map((key) => ({ properties: { kind: { const: key }, [key]: { type: 'string' } } })),
    },
  };
  const note = '{{ toJson (.Parameters.note | default "none") }}';
  const scenarios = [
    { name: 'webapp', field: 'Image' },
    await wrap('crowded-form', join(examples, 'packages/webapp/chart'), `image: ${note}`, crowded),
  ];
  for (const chart of sampleCharts(process.env.SLIPWAY_BENCH_CHARTS)) {
    scenarios.push(await wrap(basename(chart), chart, `commonAnnotations: { note: ${note} }`));
  }
  return scenarios;
}

/** By the size of their own templates: the median chart, the one at the 90th percentile, and the largest. */
function sampleCharts(root: string | undefined): string[] {
  if (!root) return [];
  const files = readdirSync(root, { recursive: true, encoding: 'utf8' }).filter((file) => !/(^|\/)charts\//.test(file));
  const sizeOf = (chart: string): number =>
    files
      .filter((file) => file.startsWith(`${chart}/templates/`))
      .reduce((sum, file) => sum + statSync(join(root, file)).size, 0);
  const charts = files
    .filter((file) => basename(file) === 'Chart.yaml')
    .map((file) => ({ folder: join(root, dirname(file)), size: sizeOf(dirname(file)) }))
    .toSorted((a, b) => a.size - b.size)
    .map(({ folder }) => folder);
  return [...new Set([0.5, 0.9, 1].flatMap((share) => percentile(charts, share) ?? []))];
}

async function measure(page: Page, { name, field }: Scenario): Promise<object> {
  while (!(await page.request.get(`/api/package?repository=${prefix}/${name}`)).ok()) await page.waitForTimeout(200);
  await page.goto(`/releases/new?repository=${prefix}/${name}&namespace=default`);
  const input = page.getByRole('textbox', { name: field, exact: true });
  const manifests = page.getByRole('textbox', { name: 'Manifests' });
  await input.fill('first');
  await manifests.waitFor();
  await input.fill('warm');
  await manifests.filter({ hasText: 'warm' }).waitFor();
  await page.locator('[aria-label=Findings][aria-busy=false]').waitFor();

  const recorder = await manifests.evaluateHandle(record);
  for (const word of words) {
    await input.selectText();
    await page.keyboard.type(`z${word}`, { delay: keyInterval });
    await manifests.filter({ hasText: word }).waitFor();
    // Long enough for the checks to start, so that their answer arrives during the next word.
    await page.waitForTimeout(600);
  }
  const timings = await recorder.jsonValue();
  const at = (times: number[], share: number): number => Math.round(quantile(times, share)) || 0;
  return {
    resources: (await page.getByRole('list', { name: 'List of manifests' }).getByRole('button').count()) - 1,
    keys: timings.manifests.length,
    'field p95 ms': at(timings.echo, 0.95),
    'manifests p50 ms': at(timings.manifests, 0.5),
    'manifests p95 ms': at(timings.manifests, 0.95),
    'tasks over 50 ms': timings.longTasks.length,
    'longest ms': at(timings.longTasks, 1),
  };
}

/** Runs in the page. A key has arrived once the manifests show the text as it was after that key, or a later one. */
function record(view: Element): Timings {
  const timings: Timings = { echo: [], manifests: [], longTasks: [] };
  let pressedAt = 0;
  let waiting: { text: string; pressedAt: number }[] = [];
  const afterPaint = (then: () => void): number => requestAnimationFrame(() => setTimeout(then));
  document.addEventListener('keydown', ({ timeStamp }) => (pressedAt = timeStamp), true);
  document.addEventListener('input', ({ target }) => {
    const key = { text: (target as HTMLInputElement).value, pressedAt };
    // One letter would be found anywhere.
    if (key.text.length > 1) waiting.push(key);
    afterPaint(() => timings.echo.push(performance.now() - key.pressedAt));
  });
  new MutationObserver(() => {
    const shown = [...view.querySelectorAll('.cm-changed')].map((line) => line.textContent).join();
    const arrived = waiting.filter(({ text }) => shown.includes(text));
    waiting = waiting.filter((key) => !arrived.includes(key));
    afterPaint(() => timings.manifests.push(...arrived.map((key) => performance.now() - key.pressedAt)));
  }).observe(view, { subtree: true, childList: true, characterData: true });
  new PerformanceObserver((list) =>
    timings.longTasks.push(...list.getEntries().map(({ duration }) => duration)),
  ).observe({ type: 'longtask' });
  return timings;
}
