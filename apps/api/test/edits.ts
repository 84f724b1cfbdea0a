import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify } from 'yaml';
import type { Client, Portal } from './portal.js';

export function release(name: string, spec: object = {}, namespace = 'shop') {
  return stringify({
    apiVersion: 'kubocd.kubotal.io/v1alpha1',
    kind: 'Release',
    metadata: { name, namespace },
    spec: {
      package: { repository: 'registry.example.com/packages/webapp', tag: '1.0.0-p02' },
      parameters: { image: 'example.com/app:1.0' },
      ...spec,
    },
  });
}

/** Previews, acknowledges every warning and submits, as a person does in the Review. */
export async function submit(
  client: Client,
  edits: object[],
  more: { delivery?: string; [key: string]: unknown } = {},
) {
  const { body: plan } = await client.post('/api/plans', { edits, delivery: more.delivery });
  const acknowledge = plan.findings?.filter(({ severity }) => severity === 'warning').map(({ id }) => id);
  return client.post('/api/changes', { edits, message: 'A test', acknowledge, planDigest: plan.planDigest, ...more });
}

/** The sample workspace's repository, through plain git. */
export function sampleRepository(portal: Portal) {
  const bare = join(portal.options.dataDir, 'sample', 'fleet.git');
  const clone = join(portal.folder, 'clone');
  const identity = ['-c', 'user.name=Outside', '-c', 'user.email=outside@example.com'];
  const run = (folder: string, ...args: string[]) =>
    execFileSync('git', [...identity, '-C', folder, ...args], { encoding: 'utf8', stdio: 'pipe' });
  run(portal.folder, 'clone', bare, clone);
  return {
    bare,
    git: (...args: string[]) => run(bare, ...args),
    /** Commits a file behind Slipway's back. */
    push(file: string, text: string) {
      run(clone, 'pull');
      mkdirSync(dirname(join(clone, file)), { recursive: true });
      writeFileSync(join(clone, file), text);
      run(clone, 'add', '.');
      run(clone, 'commit', '-m', 'By hand');
      run(clone, 'push');
    },
  };
}
