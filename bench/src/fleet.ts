import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { Agent, request } from 'node:https';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { packToLayout } from '@slipway/artifact';
import type { FleetCounts } from '@slipway/contracts';
import { TestRemote } from '@slipway/testbed/git';
import { startKubernetes, type TestKubernetes } from '@slipway/testbed/kubernetes';
import { createDatabase } from '@slipway/testbed/postgres';
import { program, removeFolder, scratchFolder } from '@slipway/testbed/programs';
import pLimit from 'p-limit';
import { numbers } from './numbers.js';
import { inProject, type Portal, startPortal, until, untilIdle } from './portal.js';

export interface Fleet {
  portal: Portal;
  databaseUrl: string;
  /** Reads every Release from the API server. */
  listFromCluster(): Promise<Buffer>;
  /** Turns this many Releases to ERROR as fast as the API server takes it, and waits until the portal counts them. */
  breakReleases(count: number): Promise<void>;
  stop(): Promise<void>;
}

type Send = (method: string, path: string, body?: object) => Promise<Buffer>;

export const repository = 'registry.example.com/packages/webapp';
const api = '/apis/kubocd.kubotal.io/v1alpha1';
const teams = Array.from({ length: 100 }, (_, at) => `team-${at}`);
const writers = 16;

/** Of every 50 Releases one is outdated, one has drifted, one fails and two wait. */
function release(
  index: number,
  source: 'git' | 'cluster',
): { metadata: { name: string; namespace: string }; [key: string]: unknown } {
  const replicas = source === 'cluster' && index % 50 === 1 ? 3 : 2;
  return {
    apiVersion: 'kubocd.kubotal.io/v1alpha1',
    kind: 'Release',
    metadata: { name: `app-${index}`, namespace: `team-${index % teams.length}` },
    spec: {
      description: `Service number ${index}`,
      package: { repository, tag: index % 50 === 0 ? '1.0.0-p01' : '1.0.0-p02' },
      contexts: [{ name: 'team', namespace: 'shop' }],
      parameters: { image: `example.com/app-${index}:1.0`, replicas, public: true, env: { LEVEL: 'info' } },
    },
  };
}

function phaseOf(index: number): string {
  return ['READY', 'READY', 'ERROR', 'WAIT_HREL', 'WAIT_OCI'][index % 50] ?? 'READY';
}

function report(send: Send, index: number, phase: string): Promise<unknown> {
  const { namespace, name } = release(index, 'cluster').metadata;
  const fixed = { roles: [], missingDependency: '', printProtected: '-', protected: false, readyReleases: '1/1' };
  const status = { ...fixed, phase, dependencies: ['ingress'] };
  return send('PATCH', `${api}/namespaces/${namespace}/releases/${name}/status`, { status });
}

/** Slipway on PostgreSQL, with this many Releases both in Git and in a real API server, all indexed and rendered. */
export async function startFleet(size: number, postgresUrl: string): Promise<Fleet> {
  const folder = scratchFolder('fleet');
  const kubernetes = await startKubernetes();
  const send = await senderTo(kubernetes);
  await fillCluster(kubernetes, send, size);
  const indexes = numbers(size);
  const remote = new TestRemote(
    Object.fromEntries(
      indexes.map((index) => [
        `fleet/${index % teams.length}/app-${index}.yaml`,
        JSON.stringify(release(index, 'git'), null, 2),
      ]),
    ),
  );
  for (const tag of ['1.0.0-p01', '1.0.0-p02'])
    await packToLayout(inProject(`examples/packages/webapp/${tag}.yaml`), join(folder, 'packages'));
  const settings = {
    catalog: [{ prefix: 'registry.example.com/packages', layout: './packages' }],
    clusters: [{ name: 'fleet', kubeconfig: { file: kubernetes.kubeconfig }, git: { url: remote.url, path: 'fleet' } }],
  };
  writeFileSync(join(folder, 'slipway.yaml'), JSON.stringify(settings));
  const databaseUrl = createDatabase(postgresUrl);
  const portal = await startPortal(folder, databaseUrl);

  await until('indexed', async () => {
    const { all, drifted, outdated } = await portal.call<FleetCounts>('/api/fleet');
    return all === size && drifted === size / 50 && outdated === size / 50;
  });
  // The graph waits for the background rendering, whose memory must count and whose CPU time must not. On a busy
  // machine that can take longer than fetch waits for an answer.
  await until('rendered', () => portal.call('/api/clusters/fleet/graph').then(Boolean, () => false));
  await untilIdle(portal);
  return {
    portal,
    databaseUrl,
    listFromCluster: () => send('GET', `${api}/releases`),
    breakReleases: async (count) => {
      const failing = async (): Promise<number> => (await portal.call<FleetCounts>('/api/fleet')).failing;
      const wanted = (await failing()) + count;
      const ready = indexes.filter((index) => phaseOf(index) === 'READY').slice(0, count);
      await pLimit(writers).map(ready, (index) => report(send, index, 'ERROR'));
      await until('current', async () => (await failing()) === wanted, 100);
    },
    stop: async () => {
      await portal.stop();
      await Promise.all([kubernetes.stop(), remote.remove(), removeFolder(folder)]);
    },
  };
}

/** Does now what autovacuum would do within minutes of such a load. */
export function settle({ databaseUrl }: Fleet): void {
  execFileSync(program('psql'), [databaseUrl, '-qc', 'VACUUM ANALYZE']);
}

async function fillCluster(kubernetes: TestKubernetes, send: Send, size: number): Promise<void> {
  for (const name of ['kubocd', ...teams]) await send('POST', '/api/v1/namespaces', { metadata: { name } });
  const files = ['namespaces.yaml', 'config.yaml', 'contexts'].map((file) =>
    inProject(`examples/gitops/clusters/dev/${file}`),
  );
  await kubernetes.kubectl(['apply', ...files.flatMap((file) => ['-f', file])]);
  await pLimit(writers).map(numbers(size), async (index) => {
    const object = release(index, 'cluster');
    await send('POST', `${api}/namespaces/${object.metadata.namespace}/releases`, object);
    await report(send, index, phaseOf(index));
  });
}

async function senderTo(kubernetes: TestKubernetes): Promise<Send> {
  const template =
    '{.clusters[0].cluster.server}{"\\n"}{.clusters[0].cluster.certificate-authority}{"\\n"}{.users[0].user.token}';
  const [server, authority = '', token] = (
    await kubernetes.kubectl(['config', 'view', '--raw', '--minify', '-o', `jsonpath=${template}`])
  ).split('\n');
  const agent = new Agent({
    ca: readFileSync(join(kubernetes.kubeconfig, '..', authority.split('/').at(-1) ?? '')),
    keepAlive: true,
  });
  return (method, path, body) =>
    new Promise((resolve, reject) => {
      const type = method === 'PATCH' ? 'application/merge-patch+json' : 'application/json';
      const options = { method, agent, headers: { authorization: `Bearer ${token}`, 'content-type': type } };
      request(`${server}${path}`, options, (response) => {
        const failed = (response.statusCode ?? 500) >= 300;
        buffer(response).then(
          (reply) => (failed ? reject(new Error(`${path}: ${String(reply)}`)) : resolve(reply)),
          reject,
        );
      })
        .on('error', reject)
        .end(JSON.stringify(body));
    });
}
