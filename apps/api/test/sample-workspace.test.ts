import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Database } from '../dist/database/database.js';
import { restoreData, startServer } from '../dist/index.js';
import { release, sampleRepository, submit } from './edits.js';
import { type Client, type Portal, startPortal } from './portal.js';

let portal: Portal;
let repository: ReturnType<typeof sampleRepository>;
let viewer: Client, developer: Client, platform: Client;

beforeAll(async () => {
  portal = await startPortal();
  repository = sampleRepository(portal);
  viewer = await portal.signIn('viewer');
  developer = await portal.signIn('developer');
  platform = await portal.signIn('platform');
});
afterAll(() => portal.stop());

const open = async (path: string) => (await portal.admin.get(`/api/releases/${path}`)).body;
const auditOf = async (name: string, client = portal.admin) => (await client.get(`/api/audit?name=${name}`)).body.items;
const codes = (reply) => reply.body.findings.map(({ code }) => code);

describe('signing in', () => {
  test('nobody is in by default, and a refusal is a problem document', async () => {
    const reply = await portal.nobody.get('/api/releases');
    expect(reply.body).toMatchObject({ status: 401, title: 'Unauthorized' });
    expect(reply.headers.get('content-type')).toContain('application/problem+json');
    expect((await portal.nobody.call('GET', '/api/releases', undefined, { authorization: 'Bearer x' })).status).toBe(
      401,
    );
    expect((await portal.nobody.get('/readyz')).status).toBe(200);
  });

  test('a link works once, and the key in the data folder gets a new one', async () => {
    const used = await fetch(portal.server.links.items[0]!.url, { redirect: 'manual' });
    expect([used.headers.get('location'), used.headers.getSetCookie()]).toEqual(['/?link=expired', []]);

    const { key } = JSON.parse(readFileSync(join(portal.options.dataDir, 'server.json'), 'utf8'));
    expect((await portal.nobody.post('/api/sign-in-links', { key: 'a guess' })).status).toBe(401);
    const { body } = await portal.nobody.post('/api/sign-in-links', { key, user: 'viewer' });
    const [cookie] = (await fetch(body.items[0].url, { redirect: 'manual' })).headers.getSetCookie();
    expect(cookie).toContain('HttpOnly');

    const headers = { cookie: cookie!.split(';')[0] };
    const session = (method: string, more = {}) =>
      portal.nobody.call(method, '/api/session', undefined, { ...headers, ...more });
    expect((await session('GET')).body.role).toBe('viewer');
    expect((await session('DELETE')).status).toBe(403);
    expect((await session('DELETE', { 'x-slipway': '1' })).status).toBe(204);
    expect((await session('GET')).status).toBe(401);
  });

  test('OpenAPI describes the calls and their bodies', async () => {
    const { paths } = (await portal.nobody.get('/api/openapi.json')).body;
    expect(paths['/api/changes'].post.requestBody.content['application/json'].schema.required).toEqual([
      'edits',
      'message',
    ]);
    expect(paths['/api/releases'].get.parameters.map(({ name }) => name)).toContain('cursor');
  });
});

describe('lists', () => {
  test('pages cover every Release once, with no invented status', async () => {
    const { items } = (await viewer.get('/api/releases?limit=500')).body;
    const paged = [];
    for (let cursor = ''; ;) {
      const { body } = await viewer.get(`/api/releases?limit=5${cursor}`);
      paged.push(...body.items);
      if (!body.next) break;
      cursor = `&cursor=${body.next}`;
    }
    expect(items.length).toBeGreaterThanOrEqual(12);
    expect(paged).toEqual(items);
    expect(items.every(({ phase, inGit }) => inGit && phase === null)).toBe(true);
    expect((await viewer.get('/api/releases?cursor=nonsense')).status).toBe(400);
    expect((await viewer.get('/api/releases?search=%25')).body.items).toEqual([]);
  });

  test('grants filter lists and counts, and hidden looks like missing', async () => {
    const { items } = (await developer.get('/api/releases?cluster=dev')).body;
    expect(new Set(items.map(({ targetNamespace }) => targetNamespace))).toEqual(new Set(['shop', 'payments']));
    expect((await developer.get('/api/clusters/dev')).body.releases).toBe(items.length);
    const hidden = await developer.get('/api/releases/dev/ingress/traefik');
    const missing = await developer.get('/api/releases/dev/ingress/nothing');
    expect(hidden.status).toBe(404);
    expect(hidden.text.replace('traefik', 'nothing')).toBe(missing.text);
  });

  test('a selector picks clusters', async () => {
    const { items } = (await viewer.get('/api/clusters?selector=env=prod,region!=america')).body;
    expect(items.map(({ name }) => name)).toEqual(['prod-eu']);
  });

  test('no sample Release has an error', async () => {
    for (const { cluster, namespace, name } of (await platform.get('/api/releases?limit=500')).body.items) {
      const { manifest, revision } = await open(`${cluster}/${namespace}/${name}`);
      const { body } = await platform.post('/api/plans', { edits: [{ cluster, manifest, base: revision }] });
      expect(body.findings.filter(({ severity }) => severity === 'error')).toEqual([]);
    }
  });
});

describe('a Change by commit', () => {
  test('is in Git, the list, the history and the audit trail', async () => {
    const manifest = `# Ours\n${release('blog')}`;
    const created = await submit(developer, [{ cluster: 'dev', manifest }], { message: 'Add the blog' });
    expect(created.body.outcomes).toMatchObject([{ cluster: 'dev', route: 'commit', state: 'delivered' }]);
    expect(repository.git('log', '-1', '--format=%H %an %s').trim()).toBe(
      `${created.body.outcomes[0].commit} Sample developer Add the blog`,
    );
    expect(repository.git('log', '-1', '--format=%(trailers)')).toContain(created.body.id);

    const stored = await open('dev/shop/blog');
    expect(repository.git('show', `main:${stored.origin.file}`)).toBe(manifest);
    const edit = { cluster: 'dev', manifest: manifest.replace('app:1.0', 'app:1.1'), base: stored.revision };
    expect((await submit(developer, [edit])).status).toBe(201);

    const entries = await auditOf('blog', viewer);
    expect(entries).toMatchObject(
      ['edit', 'create'].map((action) => ({
        action,
        outcome: 'succeeded',
        route: 'commit',
        actor: { id: 'developer' },
      })),
    );
    const { diff, packageDigest } = (await viewer.get(`/api/audit/${entries[0].id}`)).body;
    expect(diff).toContain('-    image: example.com/app:1.0\n+    image: example.com/app:1.1');
    expect(packageDigest).toMatch(/^sha256:/);
    const history = (await viewer.get('/api/releases/dev/shop/blog/history')).body.items;
    expect(history.map((revision) => revision.manifest)).toEqual([edit.manifest, manifest]);
  });

  test('is answered 403, then 409, then 422, and writes nothing', async () => {
    const head = repository.git('rev-parse', 'main');
    const send = (client: Client, edit: object) =>
      client.post('/api/changes', { edits: [{ cluster: 'dev', ...edit }], message: 'No' });
    const invalid = { parameters: { image: 'a', replicas: 'many' } };

    expect((await send(viewer, { manifest: release('refused') })).status).toBe(403);
    expect((await send(developer, { manifest: release('refused', invalid, 'ingress'), base: 'stale' })).status).toBe(
      403,
    );
    expect((await send(developer, { manifest: release('refused', { targetNamespace: 'ingress' }) })).status).toBe(403);
    expect((await send(developer, { manifest: release('refused', { roles: ['ingress'] }) })).status).toBe(403);
    expect((await send(developer, { manifest: release('refused', {}, 'payments'), cluster: 'prod-eu' })).status).toBe(
      403,
    );
    expect((await send(developer, { manifest: release('storefront', invalid) })).status).toBe(409);
    const stale = await send(developer, { manifest: release('storefront', invalid), base: 'stale' });
    expect(stale.body).toMatchObject({
      status: 409,
      conflicts: [{ current: { revision: (await open('dev/shop/storefront')).revision } }],
    });
    const bad = await send(developer, { manifest: release('refused', invalid) });
    expect(bad.body).toMatchObject({ status: 422, detail: expect.stringContaining('replicas') });
    expect((await send(developer, { manifest: 'kind: [' })).status).toBe(422);
    expect(
      (await send(platform, { manifest: 'apiVersion: v1\nkind: Secret\nmetadata: { name: a }\n' })).status,
    ).toBeOneOf([403, 422]);
    expect((await send(developer, {})).status).toBe(400);

    expect(repository.git('rev-parse', 'main')).toBe(head);
    expect((await auditOf('refused')).map(({ outcome }) => outcome)).toEqual(Array(6).fill('refused'));
  });

  test("that is refused keeps one edit's findings out of another's audit entry", async () => {
    const invalid = release('faulty', { parameters: { image: 'a', replicas: 'many' } }, 'ingress');
    const edits = [invalid, release('bystander')].map((manifest) => ({ cluster: 'dev', manifest }));
    expect((await platform.post('/api/changes', { edits, message: 'Both' })).status).toBe(422);
    const [{ id }] = await auditOf('bystander', developer);
    expect((await developer.get(`/api/audit/${id}`)).body.cause).toBe('Another edit of this Change was refused.');
  });

  test("cannot take over another team's Release by retargeting it", async () => {
    const { revision } = await open('dev/ingress/traefik');
    const take = (name: string) =>
      developer.post('/api/plans', {
        edits: [{ cluster: 'dev', manifest: release(name, { targetNamespace: 'shop' }, 'ingress'), base: revision }],
      });
    const [hidden, missing] = [await take('traefik'), await take('nothing')];
    expect(hidden.status).toBe(403);
    expect(hidden.text.replace('traefik', 'nothing')).toBe(missing.text);
  });

  test('needs a new preview when a Context that it reads has changed, and only then', async () => {
    const edits = [{ cluster: 'prod-us', manifest: release('previewed') }];
    const digest = async () => (await developer.post('/api/plans', { edits })).body.planDigest;
    const touch = (file: string) =>
      repository.push(file, `${repository.git('show', `main:${file}`)}    touched: true\n`);
    const planDigest = await digest();

    touch('clusters/prod-us/contexts/team-payments.yaml');
    const unaffected = await developer.post('/api/changes', {
      edits: [{ ...edits[0], manifest: release('previewed', { parameters: {} }) }],
      message: 'x',
      planDigest,
    });
    expect(unaffected.status).toBe(422);
    touch('clusters/prod-us/contexts/team-shop.yaml');
    const reply = await developer.post('/api/changes', { edits, message: 'x', planDigest });
    expect(reply.body).toMatchObject({ status: 409, planDigest: await digest() });
  });

  test('keeps a secret from viewers, the audit trail and the log', async () => {
    const secret = 'Marker-8c1f77aa90';
    const spec = {
      package: { repository: 'registry.example.com/packages/postgres', tag: '17.2.0-p01' },
      parameters: { database: 'a', auth: { password: secret } },
    };
    const edits = [{ cluster: 'dev', manifest: release('vaulted', spec) }];
    const invalid = [
      { cluster: 'dev', manifest: release('vaulted', { ...spec, parameters: { ...spec.parameters, ui: 3 } }) },
    ];
    const replies = [
      await developer.post('/api/changes', { edits: invalid, message: 'x' }),
      await developer.post('/api/changes', { edits, message: 'x' }),
    ];
    expect(replies.map(({ status }) => status)).toEqual([422, 422]);
    expect((await submit(developer, edits)).status).toBe(201);

    expect((await developer.get('/api/releases/dev/shop/vaulted')).body.manifest).toContain(secret);
    const entries = await auditOf('vaulted');
    expect((await viewer.get(`/api/audit/${entries[0].id}`)).body.acknowledged).not.toEqual([]);
    replies.push(await developer.post('/api/plans', { edits: [{ ...edits[0], cluster: 'staging' }] }));
    for (const path of ['', '/history']) replies.push(await viewer.get(`/api/releases/dev/shop/vaulted${path}`));
    const database = portal.server.app.get(Database);
    const stored = [await database.auditEntry.findMany({ omit: { id: true } }), await database.delivery.findMany()];
    const everything = JSON.stringify([replies.map(({ text }) => text), stored, portal.logged]);
    expect(everything).not.toContain(secret);
    expect(everything).not.toContain(btoa(secret));
  });

  test('deletes only once the uninstall is acknowledged', async () => {
    await submit(developer, [{ cluster: 'dev', manifest: release('doomed') }]);
    const edits = [
      {
        cluster: 'dev',
        delete: { kind: 'Release', namespace: 'shop', name: 'doomed' },
        base: (await open('dev/shop/doomed')).revision,
      },
    ];
    const unconfirmed = await developer.post('/api/changes', { edits, message: 'x' });
    expect([unconfirmed.status, codes(unconfirmed)]).toEqual([422, expect.arrayContaining(['uninstall'])]);
    expect((await submit(developer, edits)).status).toBe(201);
    expect((await open('dev/shop/doomed')).status).toBe(404);
  });

  test('for several clusters of one repository is one commit', async () => {
    const { body } = await submit(
      developer,
      ['dev', 'prod-eu'].map((cluster) => ({ cluster, manifest: release('everywhere') })),
    );
    const head = repository.git('rev-parse', 'main').trim();
    expect(body.outcomes.map(({ cluster, commit }) => [cluster, commit])).toEqual([
      ['dev', head],
      ['prod-eu', head],
    ]);
  });

  test('is made once for one Idempotency-Key, however the retries arrive', async () => {
    const request = { edits: [{ cluster: 'dev', manifest: release('once') }], message: 'Once' };
    const send = (body = request) => developer.post('/api/changes', body, { 'idempotency-key': 'key-1' });
    const replies = [...(await Promise.all([send(), send(), send()])), await send()];
    expect(replies.map(({ status, body }) => [status, body.id])).toEqual(Array(4).fill([201, replies[0]!.body.id]));
    expect(await auditOf('once')).toHaveLength(1);
    expect((await send({ ...request, message: 'Another' })).status).toBe(422);
  });

  test('that a hook refuses is answered 502 with the cause, and audited as failed', async () => {
    const hook = join(repository.bare, 'hooks', 'pre-receive');
    writeFileSync(hook, '#!/bin/sh\necho frozen until Monday >&2\nexit 1\n', { mode: 0o755 });
    const reply = await submit(developer, [{ cluster: 'dev', manifest: release('frozen') }]);
    rmSync(hook);
    expect(reply.body).toMatchObject({
      status: 502,
      detail: expect.stringContaining('frozen until Monday'),
      outcomes: [{ state: 'failed' }],
    });
    expect(await auditOf('frozen')).toMatchObject([{ outcome: 'failed' }]);
    expect((await open('dev/shop/frozen')).status).toBe(404);
  });

  test('of a Context shows the Releases that it changes', async () => {
    const { manifest, revision } = (await platform.get('/api/clusters/staging/contexts/contexts/cluster')).body;
    const edits = [
      { cluster: 'staging', manifest: manifest.replace('staging.example.com', 'test.example.com'), base: revision },
    ];
    expect((await developer.post('/api/plans', { edits })).status).toBe(403);
    const names = (await platform.post('/api/plans', { edits })).body.affected.map(({ subject }) => subject.name);
    expect(names).toContain('storefront');
    expect(names).not.toContain('uptime-operator');
  });
});

describe('the data folder', () => {
  test('has an audit trail that the database will not let anyone change', async () => {
    const database = portal.server.app.get(Database);
    await expect(database.auditEntry.deleteMany()).rejects.toThrow('append-only');
    await expect(database.auditEntry.updateMany({ data: { actorName: 'Nobody' } })).rejects.toThrow('append-only');
  });

  test('is refused to a second server, and to a restore into its embedded database', async () => {
    const restoring = restoreData(
      { dataDir: join(portal.options.dataDir, 'sample') },
      join(portal.folder, 'backup.gz'),
    );
    await Promise.all(
      [startServer(portal.options), restoring].map((attempt) =>
        expect(attempt).rejects.toThrow('Another Slipway is using'),
      ),
    );
  });

  test('keeps Releases, the audit trail and sessions over a restart', async () => {
    const read = async () => [
      (await developer.get('/api/releases')).body,
      (await developer.get('/api/audit?action=create')).body,
    ];
    const before = await read();
    await portal.restart();
    expect(await read()).toEqual(before);
    expect(before[1].items).not.toEqual([]);
  });
});
