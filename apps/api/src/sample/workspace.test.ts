import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { afterAll, expect, it } from 'vitest';
import { createSampleWorkspace } from './workspace.js';

const dataDir = scratchFolder('sample');
const tree = join(import.meta.dirname, '../../../../examples/gitops');
const git = (...args: string[]) =>
  execFileSync('git', ['--git-dir', join(dataDir, 'sample/fleet.git'), ...args], { encoding: 'utf8' }).trim();

afterAll(() => removeFolder(dataDir));

it('starts over after a start that was cut short', async () => {
  mkdirSync(join(dataDir, 'sample.unfinished/packages'), { recursive: true });
  writeFileSync(join(dataDir, 'sample.unfinished/packages/index.json'), '{"manif');

  expect(existsSync(await createSampleWorkspace(dataDir))).toBe(true);
  expect(readdirSync(dataDir)).toEqual(['sample']);
  expect(readdirSync(join(dataDir, 'sample')).sort()).toEqual(['fleet.git', 'packages', 'slipway.yaml']);
});

it('has a history that ends at the example tree', () => {
  expect(git('--work-tree', tree, 'diff', 'main')).toBe('');
  expect(git('log', '--format=%s', 'main', '--', 'clusters/dev/releases/shop/storefront.yaml').split('\n')).toEqual([
    'Deploy storefront 6.9.2 to dev',
    'Upgrade storefront to 1.0.0-p02 on dev',
    'Describe the four clusters',
  ]);
});

it('keeps what was done in it on a second start', async () => {
  git('branch', 'mine', 'main');
  await createSampleWorkspace(dataDir);
  expect(git('branch', '--list', 'mine')).toBe('mine');
});
