import { spawnSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { program, removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { bytesToString, rejoined, Run, TemplateError } from '../src/index.js';
import { data, render } from './render.js';

const BATCH = 1500;

function helm(folder, args) {
  const env = { ...process.env, TZ: 'UTC' };
  return spawnSync(program('helm'), args, { cwd: folder, env, encoding: 'utf8', maxBuffer: 1 << 28 });
}

function writeChart(folder, template) {
  mkdirSync(join(folder, 'templates'), { recursive: true });
  writeFileSync(join(folder, 'Chart.yaml'), 'apiVersion: v2\nname: probe\nversion: 1.0.0\n');
  writeFileSync(join(folder, 'templates/results.yaml'), template);
}

const freshData = `(fromJson ${JSON.stringify(JSON.stringify(data))})`;

/** A template that runs each case through `tpl`, on one line each, so that an error's line tells which case failed. */
function probe(cases) {
  const lines = cases.map(
    ({ text }) => `- =={{ tpl (b64dec "${Buffer.from(text).toString('base64')}") (deepCopy $data) | b64enc }}`,
  );
  return `results: {{- $data := ${freshData} }}\n${lines.join('\n')}\n`;
}

/** One `helm template` for all the cases. It stops at a case that fails, so it runs again without that one. */
function runTogether(folder, cases) {
  writeChart(folder, probe(cases));
  const { status, stdout, stderr } = helm(folder, ['template', '.']);
  if (status === 0) {
    const results = [...stdout.matchAll(/^- ==(.*)$/gm)];
    cases.forEach((each, index) => (each.helm = { output: bytesToString(Buffer.from(results[index][1], 'base64')) }));
    return;
  }
  const index = Number(/results\.yaml:(\d+)/.exec(stderr)?.[1]) - 2;
  if (!cases[index]) throw new Error(stderr);
  cases[index].helm = { error: stderr.slice(0, 600) };
  runTogether(folder, cases.toSpliced(index, 1));
}

/** Cases that should fail each get a chart, as `helm lint` is the one command that goes on after a failure. */
function runApart(folder, cases) {
  cases.forEach((each, index) => writeChart(join(folder, `c${index}`), probe([each])));
  const { stdout } = helm(folder, ['lint', ...cases.map((_, index) => `c${index}`)]);
  const reports = stdout.split(/^==> Linting c\d+$/m).slice(1);
  cases.forEach((each, index) => {
    each.helm = reports[index].includes('[ERROR] templates/') ? { error: reports[index] } : { output: '(no error)' };
  });
}

function ours(text) {
  const run = new Run();
  try {
    const output = rejoined(render(text, { run }).replaceAll('<no value>', ''));
    return run.placeholders.size > 0 ? undefined : { output };
  } catch (error) {
    if (!(error instanceof TemplateError) || error.cause instanceof TypeError) throw error;
    return error.isLimit ? undefined : { error: error.reason };
  }
}

/**
 * Runs the templates here and in Helm: both must give the same bytes, or both must fail. Those that meet a placeholder
 * or a limit are left out, and so are failing ones past `maxFailing`, as each of those costs Helm a chart.
 */
export async function compareWithHelm(texts, maxFailing) {
  const cases = [...new Set(texts)]
    .map((text) => ({ text, ours: ours(text), helm: undefined }))
    .filter((each) => each.ours);
  const passing = cases.filter((each) => 'output' in each.ours);
  const failing = cases.filter((each) => 'error' in each.ours).slice(0, maxFailing);
  const folder = scratchFolder('templates');
  try {
    for (let at = 0; at < passing.length; at += BATCH) runTogether(join(folder, 'all'), passing.slice(at, at + BATCH));
    for (let at = 0; at < failing.length; at += BATCH) runApart(folder, failing.slice(at, at + BATCH));
  } finally {
    await removeFolder(folder);
  }
  const differences = [...passing, ...failing]
    .filter((each) => each.ours.output !== each.helm.output)
    .sort((a, b) => a.text.length - b.text.length)
    .map((each) => JSON.stringify(each));
  return { passing: passing.map((each) => each.text), failing: failing.length, differences };
}
