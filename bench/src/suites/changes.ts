import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { packToLayout } from '@slipway/artifact';
import type { Change, Cluster, Plan } from '@slipway/contracts';
import { revisionOf } from '@slipway/kubocd/gitops';
import { TestRemote, webappSettings } from '@slipway/testbed/git';
import { numbers } from '../numbers.js';
import { inProject, type Portal, startPortal } from '../portal.js';

const releases = 5000;
const changes = 50;
const rounds = 5;

function fileOf(number: number): string {
  return `clusters/prod/team-${number % 100}/app-${number}.yaml`;
}

function textOf(number: number, version: number): string {
  return `apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: app-${number}
  namespace: team-${number % 100}
spec:
  package:
    repository: registry.example.com/packages/webapp
    tag: 1.0.0-p02
  parameters:
    image: example.com/app:${version}.0
`;
}

function editsOf(number: number): object[] {
  return [{ cluster: 'prod', manifest: textOf(number, 2), base: revisionOf(textOf(number, 1)) }];
}

/** Until the cluster is indexed and a plan has nothing to say, as it has while neighbours are still being rendered. */
async function untilSettled(portal: Portal): Promise<void> {
  let state: unknown;
  for (const deadline = Date.now() + 600_000; Date.now() < deadline; await sleep(1000)) {
    state = await portal.call<Cluster>('/api/clusters/prod');
    if ((state as Cluster).releases < releases) continue;
    const { findings } = await portal.call<Plan>('/api/plans', { edits: editsOf(releases - 1) });
    if (findings.length === 0) return;
    state = findings;
    if (findings.some(({ severity }) => severity === 'error')) break;
  }
  throw new Error(`The portal did not settle: ${JSON.stringify(state)}`);
}

async function timeSlipway(portal: Portal, remote: TestRemote, edited: number[]): Promise<number> {
  const before = remote.git('rev-parse', 'main');
  const start = performance.now();
  const made = await Promise.all(
    edited.map((number) =>
      portal.call<Change>('/api/changes', { edits: editsOf(number), message: `Update app-${number}` }),
    ),
  );
  const time = performance.now() - start;
  const landed = remote.git('rev-list', `${before}..main`).split('\n').toSorted();
  const answered = made.map(({ outcomes }) => outcomes[0]?.commit ?? '').toSorted();
  if (landed.join() !== answered.join()) throw new Error('The Changes did not land as one commit each.');
  return time;
}

function timePlainGit(remote: TestRemote, edited: number[]): number {
  const start = performance.now();
  for (const number of edited) {
    remote.write({ [fileOf(number)]: textOf(number, 2) });
    remote.inCheckout('commit', '--quiet', '--all', '--message', `Update app-${number}`);
    remote.inCheckout('push', '--quiet', remote.url, 'main');
  }
  return performance.now() - start;
}

/** 50 Changes at once through the API, against 50 `git commit && git push` in a row on a repository just like it. */
export async function run(): Promise<void> {
  const files = Object.fromEntries(numbers(releases).map((number) => [fileOf(number), textOf(number, 1)]));
  files['clusters/prod/settings.yaml'] = webappSettings;
  const [remote, twin] = [new TestRemote(files), new TestRemote(files)];
  const config = join(remote.folder, 'slipway.yaml');
  await packToLayout(inProject('examples/packages/webapp/1.0.0-p02.yaml'), join(remote.folder, 'packages'));
  const catalog = [{ prefix: 'registry.example.com/packages', layout: 'packages' }];
  writeFileSync(
    config,
    JSON.stringify({ catalog, clusters: [{ name: 'prod', git: { url: remote.url, path: 'clusters/prod' } }] }),
  );

  const portal = await startPortal(remote.folder, process.env.DATABASE_URL);
  try {
    const table = [];
    for (const round of numbers(rounds)) {
      const edited = numbers(changes).map((number) => round * changes + number);
      await untilSettled(portal);
      const slipway = await timeSlipway(portal, remote, edited);
      await untilSettled(portal);
      const plain = timePlainGit(twin, edited);
      table.push({
        'Slipway, ms': Math.round(slipway),
        'git, ms': Math.round(plain),
        ratio: Number((slipway / plain).toFixed(2)),
      });
    }
    console.log(
      `${changes} Changes among ${releases} Releases, on ${process.env.DATABASE_URL ? 'PostgreSQL' : 'PGlite'}`,
    );
    console.table(table);
  } finally {
    await portal.stop();
    await Promise.all([remote.remove(), twin.remove()]);
  }
}
