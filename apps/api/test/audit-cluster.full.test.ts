import { TestRemote } from '@slipway/testbed/git';
import type { TestKubernetes } from '@slipway/testbed/kubernetes';
import { scratchFolder } from '@slipway/testbed/programs';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { Database } from '../dist/database/database.js';
import { startConnectedCluster } from './connected-cluster.js';
import { release, submit } from './edits.js';
import { type Portal, startPortal } from './portal.js';

const cluster = 'live';
const app = (name: string, replicas: number, more = {}) =>
  release(name, { parameters: { image: 'example.com/app:1.0', replicas, ...more } });
const fluxLabels = 'metadata:\n  labels: { kustomize.toolkit.fluxcd.io/name: apps }\n';

const patiently = { timeout: 45_000, interval: 100 };

let portal: Portal;
let kubernetes: TestKubernetes;
let remote: TestRemote;

const entries = async (name: string) => (await portal.admin.get(`/api/audit?name=${name}`)).body.items;
const story = async (name: string) =>
  (await entries(name)).map(({ origin, action, actor }) => `${origin} ${action} ${actor.name}`).sort();
const ranAt = async (at: Date) =>
  (await portal.admin.get(`/api/audit/releases?cluster=${cluster}&at=${at.toISOString()}`)).body.items;

/** No controller runs here, so this applies a file as kustomize-controller would. */
const sync = (manifest: string) =>
  kubernetes.kubectl(
    ['apply', '--server-side', '--force-conflicts', '--field-manager=kustomize-controller', '-f', '-'],
    manifest.replace('metadata:\n', fluxLabels),
  );
const patch = (name: string, parameters: object) => {
  const change = JSON.stringify({ spec: { parameters } });
  return kubernetes.kubectl(['patch', 'release', name, '-n', 'shop', '--type=merge', '-p', change]);
};

/** Waits until this many states of a Release have been seen and judged. */
async function seen(name: string, count: number) {
  const where = { name, source: 'api' };
  await vi.waitFor(
    async () => expect(await portal.server.app.get(Database).documentState.count({ where })).toBe(count),
    patiently,
  );
}

beforeAll(async () => {
  const folder = scratchFolder('audit-cluster');
  const connected = await startConnectedCluster(folder);
  ({ kubernetes } = connected);
  remote = new TestRemote({ 'web.yaml': app('web', 1), 'unsynced.yaml': app('unsynced', 1) });
  await sync(app('web', 1));
  await kubernetes.kubectl(['apply', '-f', '-'], app('manual', 1));
  const { catalog, kubeconfig } = connected;
  const clusters = [{ name: cluster, kubeconfig, git: { url: remote.url }, delivery: ['commit', 'apply'] }];
  portal = await startPortal({ catalog, clusters }, folder);
  await seen('web', 1);
});
afterAll(async () => {
  await portal?.stop();
  await kubernetes?.stop();
  await remote?.remove();
});

test('what was there before Slipway is no change, and is told apart from what Git asked for', async () => {
  expect([await story('web'), await story('manual')]).toEqual([['git create Sample colleague'], []]);
  expect(await ranAt(new Date())).toMatchObject([
    { name: 'manual', evidence: 'seen' },
    { name: 'web', evidence: 'seen', author: 'Sample colleague', commit: remote.git('rev-parse', 'main') },
  ]);
  const beforeSlipway = await ranAt(new Date(remote.git('log', '-1', '--format=%cI')));
  expect(beforeSlipway).toContainEqual(expect.objectContaining({ name: 'unsynced', evidence: 'git' }));
  expect(beforeSlipway.filter(({ name }) => name === 'web')).toHaveLength(1);
});

test('a commit that Flux applies is one entry, whoever made it', async () => {
  remote.commit({ 'web.yaml': app('web', 2, { token: 'from-git' }) });
  await sync(remote.file('web.yaml'));
  await seen('web', 2);
  const { manifest, revision } = (await portal.admin.get(`/api/releases/${cluster}/shop/web`)).body;
  const edit = { cluster, manifest: manifest.replace(/replicas: 2\n.*\n/, 'replicas: 3\n'), base: revision };
  expect((await submit(portal.admin, [edit])).status).toBe(201);
  await sync(remote.file('web.yaml'));
  await seen('web', 3);
  expect((await entries('web')).map(({ origin }) => origin).sort()).toEqual(['git', 'git', 'slipway']);
});

test('a kubectl edit is recorded with its field manager and masked, and so is Flux undoing it', async () => {
  await patch('web', { replicas: 9, password: 'typed-by-hand' });
  await seen('web', 4);
  const { body, text } = await portal.admin.get(`/api/audit/${(await entries('web'))[0].id}`);
  expect(body).toMatchObject({ origin: 'cluster', action: 'edit', actor: { name: 'kubectl-patch' } });
  expect(body.diff).toMatch(/^\+ +replicas: 9$/m);
  expect(text).not.toContain('typed-by-hand');

  await sync(remote.file('web.yaml'));
  await seen('web', 5);
  expect((await entries('web'))[0]).toMatchObject({ origin: 'cluster', actor: { name: 'kustomize-controller' } });
});

test("Slipway's own applies and deletions are one entry each", async () => {
  const apply = async (edit: object) =>
    expect((await submit(portal.admin, [{ cluster, ...edit }], { delivery: 'apply' })).status).toBe(201);
  await apply({ manifest: app('applied', 1) });
  const { revision } = (await portal.admin.get(`/api/releases/${cluster}/shop/applied`)).body;
  await apply({ delete: { kind: 'Release', namespace: 'shop', name: 'applied' }, base: revision });
  await kubernetes.kubectl(['create', '-f', '-'], app('applied', 1));
  await kubernetes.kubectl(['delete', 'release', 'applied', '-n', 'shop']);
  await seen('applied', 4);
  expect(await story('applied')).toEqual([
    'cluster create kubectl-create',
    'cluster delete Unknown',
    expect.stringMatching(/^slipway create/),
    expect.stringMatching(/^slipway delete/),
  ]);
});

test('changes made while Slipway was stopped are found when it starts', async () => {
  const stopped = new Date();
  await portal.restart(async () => {
    await patch('manual', { replicas: 7 });
    await kubernetes.kubectl(['delete', 'release', 'web', '-n', 'shop']);
    await sync(app('unsynced', 1));
  });
  await Promise.all([seen('manual', 2), seen('web', 6), seen('unsynced', 1)]);
  expect(await entries('manual')).toMatchObject([
    { action: 'edit', actor: { name: 'kubectl-patch' }, message: expect.stringContaining('not watching') },
  ]);
  expect((await entries('web'))[0]).toMatchObject({ origin: 'cluster', action: 'delete' });
  expect(await story('unsynced')).toEqual(['git create Sample colleague']);
  expect(await ranAt(stopped)).toContainEqual(expect.objectContaining({ name: 'web', evidence: 'last-seen' }));
  expect((await ranAt(new Date())).map(({ name }) => name)).toEqual(['manual', 'unsynced']);
});
