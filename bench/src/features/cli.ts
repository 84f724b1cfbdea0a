import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { builtCli } from '@slipway/testbed/slipway';
import { appFile, appText } from '../company.js';
import { inProject } from '../portal.js';
import type { Feature } from './feature.js';

/** Runs in the company's folder, where draft.yaml is an edit that has not been made yet. */
function slipway(...args: string[]): Feature {
  return ({ portal, remote }, turn) => {
    writeFileSync(join(remote.folder, 'draft.yaml'), appText(2, 1000 + turn));
    const env = { PATH: process.env.PATH, SLIPWAY_URL: portal.url, SLIPWAY_TOKEN: portal.adminToken };
    return promisify(execFile)(process.execPath, [builtCli, ...args], { cwd: remote.folder, env, maxBuffer: 2 ** 28 });
  };
}

const webapp = inProject('examples/packages/webapp');

export const cliFeatures: Record<string, Feature> = {
  '--help': slipway('--help'),
  render: slipway(
    'render',
    `checkout/${appFile(0, 0)}`,
    `${webapp}/1.0.0-p01.yaml`,
    '--cluster',
    'checkout/clusters/c0',
  ),
  'check one cluster': slipway('check', 'checkout/clusters/c0', '--layout', 'layout'),
  pack: slipway('pack', `${webapp}/1.0.0-p02.yaml`, '--layout', 'packed'),
  diff: slipway('diff', 'draft.yaml', '--cluster', 'c0'),
  deploy: slipway('deploy', 'draft.yaml', '--cluster', 'c0', '-m', 'Update app-2'),
  rollback: slipway('rollback', 'c0/team-0/app-0', '--dry-run'),
  doctor: slipway('doctor', '--config', 'slipway.yaml'),
};
