import { join } from 'node:path';
import { packToLayout } from '@slipway/artifact';
import { Controllers, ready } from '@slipway/testbed/controllers';
import { TestRemote } from '@slipway/testbed/git';
import {
  failToPull,
  greeterRelease,
  installGreeter,
  pullGreeter,
  runGreeter,
  writeGreeter,
} from '@slipway/testbed/greeter';
import type { TestKubernetes } from '@slipway/testbed/kubernetes';
import { scratchFolder } from '@slipway/testbed/programs';
import { afterAll, beforeAll, describe, expect, test, vi } from 'vitest';
import { stringify } from 'yaml';
import { ClusterViews } from '../dist/clusters/cluster-views.js';
import { GitFeeds } from '../dist/clusters/git-feeds.js';
import { type Sighting, Sightings } from '../dist/clusters/sightings.js';
import { Database } from '../dist/database/database.js';
import { Settings } from '../dist/settings/settings.js';
import { startConnectedCluster } from './connected-cluster.js';
import { submit } from './edits.js';
import { type Client, type Portal, startPortal } from './portal.js';
import { startWatchGate } from './watch-gate.js';

const [password, contextToken] = ['own-s3cret', 'context "s3cret"'];
const sightings: Sighting[] = [];
let portal: Portal;
let kubernetes: TestKubernetes;
let shop: Controllers;
let remote: TestRemote;
let gate: Awaited<ReturnType<typeof startWatchGate>>;
let viewer: Client, developer: Client, outsider: Client;

// Both clusters are the same API server: `live` has Git too, and `gated` is reached through the gate.
beforeAll(async () => {
  const folder = scratchFolder('live');
  const connected = await startConnectedCluster(folder);
  ({ kubernetes } = connected);
  shop = new Controllers(kubernetes, 'shop');
  await Promise.all([shop.installFlux(), packToLayout(writeGreeter(folder), join(folder, 'packages'))]);
  await shop.run([
    'patch',
    'contexts.kubocd.kubotal.io',
    'team',
    '--type=merge',
    '-p',
    JSON.stringify({ spec: { context: { apiToken: contextToken } } }),
  ]);
  remote = new TestRemote({ 'clusters/live/README.md': 'The live cluster' });
  gate = await startWatchGate(kubernetes.kubeconfig, join(folder, 'gate.yaml'));
  portal = await startPortal(
    {
      catalog: connected.catalog,
      clusters: [
        {
          name: 'live',
          kubeconfig: connected.kubeconfig,
          git: { url: remote.url, path: 'clusters/live' },
          delivery: ['commit'],
        },
        { name: 'gated', kubeconfig: { file: join(folder, 'gate.yaml') } },
      ],
      users: ['viewer', 'developer', 'outsider'].map((id) => ({ id, name: id })),
      grants: [
        { role: 'viewer', users: ['viewer'] },
        { role: 'developer', users: ['developer'], namespaces: ['shop'] },
        { role: 'developer', users: ['outsider'], namespaces: ['payments'] },
      ],
    },
    folder,
  );
  portal.server.app.get(Sightings).listen(async (cluster, seen) => {
    if (cluster === 'gated') sightings.push(...seen);
  });
  [viewer, developer, outsider] = [
    await portal.signIn('viewer'),
    await portal.signIn('developer'),
    await portal.signIn('outsider'),
  ];
  await vi.waitUntil(async () => (await connection()).state === 'ok', 45_000);
  await vi.waitUntil(async () => (await portal.admin.get('/api/packages')).body.items.length === 2, 45_000);
});
afterAll(async () => {
  await portal?.stop();
  gate?.stop();
  await Promise.all([kubernetes?.stop(), remote?.remove()]);
});

const connection = async () =>
  (await portal.admin.get('/api/clusters/live')).body.connections.find(({ source }) => source === 'api');
const read = async (path: string, client = portal.admin) => (await client.get(`/api/releases/live/shop/${path}`)).body;
const causeOf = (name: string) => expect.poll(async () => (await read(`${name}/status`)).cause);
const says = (level: string, words: string) => ({ level, sentence: expect.stringContaining(words) });
const apply = (release: object) =>
  shop.run(['apply', '--server-side', '--force-conflicts', '--field-manager=kustomize-controller', '-f', '-'], release);
const failed = (reason: string, message: string, type = 'Ready') => ({ type, status: 'False', reason, message });
const names = async (query: string) =>
  (await portal.admin.get(`/api/releases?cluster=live&${query}`)).body.items.map(({ name }) => name);

describe('each phase has its cause', () => {
  test('none yet, SUSPENDED, and one that Slipway does not know', async () => {
    await apply(greeterRelease('idle', { greeting: 'hello' }, { suspended: true }));
    await causeOf('idle').toMatchObject(says('waiting', 'has not looked at this Release'));
    await shop.phase('idle', 'WAIT_ICNX');
    await causeOf('idle').toMatchObject(says('unknown', 'WAIT_ICNX'));
    await shop.phase('idle', 'SUSPENDED');
    await causeOf('idle').toMatchObject(says('ok', 'suspended'));
    expect(await read('idle')).toMatchObject({ phase: 'SUSPENDED', health: null, drift: 'only-in-cluster' });
  });

  test('WAIT_OCI and WAIT_REPO, from the source objects in the versions that the cluster serves', async () => {
    await apply(greeterRelease('pulling'));
    await pullGreeter(shop, 'pulling', [
      failed('OCIArtifactPullFailed', 'failed to determine artifact digest: MANIFEST_UNKNOWN'),
    ]);
    await shop.phase('pulling', 'WAIT_OCI');
    await causeOf('pulling').toMatchObject({
      ...says('failing', 'greeter:1.0.0-p01: the registry has no such name or tag'),
      message: expect.stringContaining('MANIFEST_UNKNOWN'),
    });
    const health = () => expect.poll(async () => (await read('pulling')).health);
    await health().toBe('failing');
    await pullGreeter(shop, 'pulling');
    await health().toBe('waiting');
    await shop.phase('pulling', 'WAIT_REPO');
    await shop.flux('HelmRepository', 'kcd-pulling', {
      release: 'pulling',
      conditions: [failed('Failed', 'connection refused')],
    });
    await health().toBe('failing');
    await causeOf('pulling').toMatchObject({
      ...says('failing', 'from the KuboCD controller'),
      message: 'connection refused',
    });
  });

  test('WAIT_DEPS names the provider, and the graph shows what it blocks', async () => {
    await Promise.all([apply(greeterRelease('site')), apply(greeterRelease('db'))]);
    await shop.phase('site', 'WAIT_DEPS', {
      missingDependency: 'database',
      dependencies: ['database', 'cert-manager'],
    });
    await causeOf('site').toMatchObject(says('failing', 'the role database, which no Release on this cluster has'));
    await shop.phase('db', 'WAIT_DEPS', {
      roles: ['database'],
      dependencies: ['storage'],
      missingDependency: 'storage',
    });
    await causeOf('site').toMatchObject(says('waiting', 'shop/db is WAIT_DEPS'));

    const graph = (await viewer.get('/api/clusters/live/graph')).body;
    expect(graph.releases.map(({ name, step }) => [name, step])).toEqual([
      ['db', 1],
      ['site', 2],
    ]);
    expect(graph.roles).toEqual([
      { name: 'database', state: 'blocked', blocks: 1 },
      { name: 'storage', state: 'missing', blocks: 2 },
      { name: 'cert-manager', state: 'cluster', blocks: 0 },
    ]);
    expect((await outsider.get('/api/clusters/live/graph')).body).toEqual({ releases: [], roles: [], omitted: 0 });
  });

  test('WAIT_HREL: a wrong image reads as a wrong image, and Reconcile now makes Flux retry', async () => {
    await apply(greeterRelease('typo'));
    const timeout = failed('UpgradeFailed', 'Helm upgrade failed: context deadline exceeded', 'Released');
    await installGreeter(shop, 'typo', 'hello', [failed('RollbackSucceeded', 'Helm rollback succeeded'), timeout]);
    await shop.phase('typo', 'WAIT_HREL', { helmReleaseStates: { main: { ready: 'False', status: timeout.message } } });
    await failToPull(shop, 'typo', 'example.com/ap:1');
    await causeOf('typo').toMatchObject(
      says('failing', 'failed to upgrade typo-main: its Pods or claims did not become ready'),
    );
    expect(await read('typo/workloads', viewer)).toMatchObject({
      cause: {
        ...says('failing', 'example.com/ap:1 cannot be pulled: the registry has no such name or tag'),
        message: null,
      },
      items: [{ name: 'typo-1', warnings: [{ reason: 'Failed' }] }],
    });

    const reconcile = async (client: Client) => (await client.post('/api/releases/live/shop/typo/reconcile')).status;
    expect([await reconcile(viewer), await reconcile(outsider), await reconcile(developer)]).toEqual([403, 404, 200]);
    const { annotations } = JSON.parse(await shop.run(['get', 'helmreleases', 'typo-main', '-o', 'json'])).metadata;
    expect(annotations['reconcile.fluxcd.io/resetAt']).toBe(annotations['reconcile.fluxcd.io/requestedAt']);
    expect(Date.parse(annotations['reconcile.fluxcd.io/resetAt'])).toBeGreaterThan(0);
    const audit = (await portal.admin.get('/api/audit?action=reconcile')).body.items;
    expect(audit).toMatchObject([{ actor: { id: 'developer' }, name: 'typo', outcome: 'succeeded' }]);
  });

  test('ERROR outlives its Event, and each role gets only what it may read', async () => {
    await apply(greeterRelease('broken', { greeting: 'hello', password }));
    await shop.phase('broken', 'ERROR', { usage: { text: `Say hello, password ${password}` } });
    const quoted = `could not render parameters template: ${JSON.stringify({ password, greeting: contextToken })}`;
    const event = await shop.warn('releases', 'broken', 'Parameters', quoted);
    await shop.run(['delete', event]);
    await causeOf('broken').toMatchObject({ ...says('failing', 'parameters'), message: quoted });

    const [asDeveloper, asViewer] = [await read('broken/status', developer), await read('broken/status', viewer)];
    expect(asDeveloper.cause.message).toContain(`{"password":"${password}","greeting":"(secret)"}`);
    expect(asViewer.chain[0].warnings).toMatchObject([{ reason: 'Parameters', message: null }]);
    expect(asViewer.usage.text).toMatch(/^Say hello, password masked-/);
    expect(JSON.stringify(asViewer)).not.toContain('s3cret');
    expect((await outsider.get('/api/releases/live/shop/broken/status')).status).toBe(404);
  });
});

test('the fleet lists what needs attention, most urgent first, and pages in every order', async () => {
  expect(await names('attention=failing')).toEqual(['broken', 'pulling', 'typo']);
  expect(await names('sort=status')).toEqual(['broken', 'pulling', 'typo', 'db', 'site', 'idle']);
  expect((await viewer.get('/api/fleet?cluster=gated')).body).toEqual({
    all: 6,
    any: 5,
    failing: 3,
    waiting: 2,
    drifted: 0,
    outdated: 0,
  });
  for (const order of ['sort=status', 'sort=name&order=desc', 'sort=package', 'sort=namespace&order=desc']) {
    const first = (await portal.admin.get(`/api/releases?cluster=live&${order}&limit=4`)).body;
    expect([...first.items.map(({ name }) => name), ...(await names(`${order}&cursor=${first.next}`))]).toEqual(
      await names(order),
    );
  }
});

test('a Change goes committed, synced, READY, and the READY of the previous spec does not count', async () => {
  const change = async (greeting: string) => {
    const edit = {
      cluster: 'live',
      manifest: stringify(greeterRelease('web', { greeting, password })),
      base: (await read('web')).revision,
    };
    const { id } = (await submit(portal.admin, [edit])).body;
    return async () => {
      const { steps, cause } = (await developer.get(`/api/changes/${id}/rollouts`)).body.items[0].rollout;
      return `${steps.map(({ state }) => state).join(' ')}: ${cause.sentence} ${cause.message}`;
    };
  };
  const spec = { path: './clusters/live', sourceRef: { kind: 'GitRepository', name: 'fleet' } };
  await shop.flux('Kustomization', 'apps', {
    spec,
    conditions: [failed('BuildFailed', 'accumulating resources: missing.yaml')],
  });
  const creation = await change('hello');
  await expect
    .poll(creation)
    .toMatch(/^done stuck ahead: The Flux Kustomization shop\/apps fails to build.*missing\.yaml/);
  expect(await names('drift=only-in-git')).toEqual(['web']);
  await shop.flux('Kustomization', 'apps', { spec, conditions: ready });
  await apply(greeterRelease('web', { greeting: 'hello', password }));
  await runGreeter(shop, 'web', 'hello');
  await expect.poll(creation).toMatch(/^done done done: .*run the present spec/);

  const edit = await change('good-evening');
  expect(await edit()).toMatch(/^done waiting ahead/);
  await apply(greeterRelease('web', { greeting: 'good-evening', password }));
  await expect.poll(edit).toMatch(/^done done waiting: READY still describes the previous spec.*HelmRelease web-main/);
  await installGreeter(shop, 'web', 'good-evening');
  await expect.poll(edit).toMatch(/^done done waiting: Helm is rolling out/);
  await installGreeter(shop, 'web', 'good-evening', ready);
  await expect.poll(edit).toMatch(/^done done done/);
  expect(JSON.stringify(await portal.server.app.get(Database).fluxObject.findMany())).not.toContain('good-evening');
});

test('a kubectl edit is drift, with a masked diff and its field manager', async () => {
  expect(await read('web')).toMatchObject({ drift: 'in-sync' });
  await shop.run([
    'patch',
    'releases',
    'web',
    '--type=merge',
    '-p',
    '{"spec":{"parameters":{"greeting":"hi","password":"new-s3cret"}}}',
  ]);
  await expect.poll(() => names('drift=differs')).toEqual(['web']);
  const { git, cluster } = await read('web/drift', viewer);
  const added = cluster.split('\n').filter((line) => !git.includes(line));
  expect(added).toEqual(['    greeting: hi', expect.stringMatching(/^ {4}password: masked-/)]);
  expect(git + cluster).not.toMatch(/s3cret|interval/);
  await expect
    .poll(() =>
      sightings.filter(({ name }) => name === 'web').map(({ manager, before }) => [manager, before !== undefined]),
    )
    .toEqual([
      ['kustomize-controller', false],
      ['kustomize-controller', true],
      ['kubectl-patch', true],
    ]);
});

test('what a Kustomize patch sets is no drift, and the rest of that Release is still compared', async () => {
  const patch = stringify([{ op: 'replace', path: '/spec/parameters/greeting', value: 'patched' }]);
  remote.commit({
    'clusters/live/tuned/release.yaml': stringify(greeterRelease('tuned')),
    'clusters/live/tuned/kustomization.yaml': stringify({
      resources: ['release.yaml'],
      patches: [{ patch, target: { name: 'tuned' } }],
    }),
  });
  await portal.server.app.get(GitFeeds).pull('live');
  await apply(greeterRelease('tuned', { greeting: 'patched' }));
  await expect.poll(() => names('drift=in-sync')).toEqual(['tuned']);
  await apply(greeterRelease('tuned', { greeting: 'patched' }, { description: 'By hand' }));
  await expect.poll(() => names('drift=differs')).toContain('tuned');
  const { git, cluster } = await read('tuned/drift');
  expect(cluster.replace('  description: By hand\n', '')).toBe(git);
});

test('a change of status reaches the streams of those who may see it, rebuilds nothing, and a sign-out ends the stream', async () => {
  const { app } = portal.server;
  const inputs = async () => [
    await app.get(ClusterViews).of(app.get(Settings).cluster('live')!),
    await app.get(ClusterViews).releasesVersion('live'),
  ];
  const [own, other] = [await developer.stream('/api/events'), await outsider.stream('/api/events')];
  await expect.poll(() => own.text).toContain('"shop"');
  const before = await inputs();
  own.text = '';
  await shop.phase('site', 'WAIT_HREL');
  await expect.poll(() => own.text).toContain('{"cluster":"live","namespaces":["shop"]}');
  expect((await inputs()).map((each, at) => each === before[at])).toEqual([true, true]);
  await shop.flux('GitRepository', 'fleet', { conditions: ready });
  await expect.poll(() => other.text).toContain('{"cluster":"live","namespaces":[""]}');

  await Promise.all([developer, outsider].map((client) => client.call('DELETE', '/api/session')));
  await Promise.all([own.ended, other.ended]);
  expect(other.text).not.toContain('shop');
});

test('where no Flux object can prove it, READY counts only half a minute after the last change', async () => {
  const unlisted = (description: string) =>
    greeterRelease('unlisted', {}, { description, package: { repository: 'example.com/unlisted', tag: '1' } });
  const age = (seconds: number) => portal.server.app.get(Database).$executeRaw`
    UPDATE "SeenRevision" SET "seenAt" = "seenAt" - make_interval(secs => ${seconds}) WHERE name = 'unlisted'`;
  const justChanged = says('waiting', 'has only just changed');
  await apply(unlisted('first'));
  await shop.phase('unlisted', 'READY');
  await causeOf('unlisted').toMatchObject(justChanged);

  for (const description of ['second', 'third']) {
    await apply(unlisted(description));
    await expect.poll(() => read('unlisted')).toMatchObject({ description });
    await age(15);
    expect((await read('unlisted/status')).cause).toMatchObject(justChanged);
    await age(15);
    expect((await read('unlisted/status')).cause).toMatchObject(says('ok', 'KuboCD reports the Release READY'));
  }
});

test('a watch that ends with 410 is followed by one relist, which records a deletion, and one watch remains', async () => {
  gate.calls.length = 0;
  await gate.interrupt(async () => {
    await shop.run(['delete', 'releases', 'idle']);
    // A changed CRD gets a new watch cache, which knows no earlier position.
    const column = {
      op: 'add',
      path: '/spec/versions/0/additionalPrinterColumns',
      value: [{ name: 'Tag', type: 'string', jsonPath: '.spec.package.tag' }],
    };
    await kubernetes.kubectl([
      'patch',
      'crd',
      'releases.kubocd.kubotal.io',
      '--type=json',
      '-p',
      JSON.stringify([column]),
    ]);
    await expect.poll(() => shop.run(['get', 'releases'])).toMatch(/^NAME +TAG\n/);
  });
  await expect.poll(() => gate.calls.map(({ what }) => what).slice(-3)).toEqual(['410', 'list', 'watch']);
  const [expired, relisted] = gate.calls.slice(-3);
  expect(relisted!.time - expired!.time).toBeGreaterThan(100);
  expect((await portal.admin.get('/api/releases/gated/shop/idle')).status).toBe(404);
  expect(sightings.filter(({ name, after }) => name === 'idle' && !after)).toMatchObject([
    { found: 'relist', before: { manifest: expect.stringContaining('suspended: true') } },
  ]);
  await expect.poll(() => gate.watches.size).toBe(1);
});

test('when the session that holds the locks breaks, the watches begin again, once', async () => {
  gate.calls.length = 0;
  await portal.server.app.get(Database).$executeRaw`
    SELECT pg_terminate_backend(pid) FROM pg_stat_activity
    WHERE datname = current_database() AND (query = 'SELECT 1' OR query LIKE '%pg_try_advisory_lock%')
    AND pid IN (SELECT pid FROM pg_locks WHERE locktype = 'advisory')`;
  await expect.poll(() => gate.calls.map(({ what }) => what)).toEqual(['list', 'watch']);
  await expect.poll(() => gate.watches.size).toBe(1);
});

test('across a restart of the API server the last state stays, marked stale, and a lost right is named', async () => {
  const withoutEvents = JSON.parse(await kubernetes.kubectl(['get', 'clusterrole', 'slipway-read', '-o', 'json']));
  withoutEvents.rules = withoutEvents.rules.filter(({ resources }) => !resources.includes('events'));
  await kubernetes.kubectl(['replace', '-f', '-'], JSON.stringify(withoutEvents));
  await kubernetes.halt();
  await expect
    .poll(() => read('typo/status'))
    .toMatchObject({
      stale: { reason: expect.stringContaining('127.0.0.1') },
      cause: says('failing', 'failed to upgrade'),
    });
  expect(await read('typo')).toMatchObject({ stale: true, phase: 'WAIT_HREL' });

  await kubernetes.resume();
  await runGreeter(shop, 'typo', 'hello');
  await expect.poll(() => read('typo/status')).toMatchObject({ stale: null, cause: says('ok', 'present spec') });
  await expect
    .poll(connection)
    .toMatchObject({ state: 'ok', unwatched: [expect.stringContaining('may not list and watch Event')] });
});
