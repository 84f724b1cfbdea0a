import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { devNull } from 'node:os';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { program } from '@slipway/testbed/programs';
import { expect, it } from 'vitest';

const cli = fileURLToPath(new URL('../../bin/slipway.js', import.meta.url));
const examples = fileURLToPath(new URL('../../../../examples/packages', import.meta.url));

const cases = readdirSync(examples, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('/Chart.yaml'))
  .map(dirname)
  .flatMap((chart) => {
    const variants = existsSync(join(examples, chart, 'ci')) ? readdirSync(join(examples, chart, 'ci')) : [];
    return [[chart], ...variants.map((file) => [chart, '-f', join(chart, 'ci', file)])];
  });

it.each(cases.map((args) => [args.join(' '), args] as const))('prints what Helm prints for %s', (_name, chartArgs) => {
  const args = ['template', 'demo', ...chartArgs, '-n', 'apps', '--include-crds'];
  const options = { cwd: examples, env: { KUBECONFIG: devNull }, encoding: 'utf8' } as const;
  expect(execFileSync(process.execPath, [cli, ...args], options)).toBe(execFileSync(program('helm'), args, options));
});
