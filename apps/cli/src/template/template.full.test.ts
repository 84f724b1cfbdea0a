import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { program } from '@slipway/testbed/programs';
import { expect, it } from 'vitest';

const cli = fileURLToPath(new URL('../../bin/slipway.js', import.meta.url));
const examples = fileURLToPath(new URL('../../../../examples/packages', import.meta.url));

const charts = readdirSync(examples, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('/Chart.yaml'))
  .map(dirname);

it.each(charts)('prints what Helm prints for %s', (chart) => {
  // A chart with required values has them in ci/.
  const ci = join(examples, chart, 'ci');
  const values = existsSync(ci) ? readdirSync(ci).flatMap((file) => ['-f', join(ci, file)]) : [];
  const args = ['template', 'demo', chart, '-n', 'apps', '--include-crds', ...values];
  const options = { cwd: examples, env: { KUBECONFIG: devNull }, encoding: 'utf8' } as const;
  expect(execFileSync(process.execPath, [cli, ...args], options)).toBe(execFileSync(program('helm'), args, options));
});
