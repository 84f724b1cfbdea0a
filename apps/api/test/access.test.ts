import { readFileSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest';
import { Database } from '../dist/database/database.js';
import { Settings } from '../dist/settings/settings.js';
import { release } from './edits.js';
import { type Client, client, type Portal, startPortal } from './portal.js';

let portal: Portal;
let developer: Client, platform: Client;

beforeAll(async () => {
  portal = await startPortal();
  developer = await portal.signIn('developer');
  platform = await portal.signIn('platform');
});
afterAll(() => portal.stop());

async function tokenOf(owner: Client, more = {}) {
  const { body } = await owner.post('/api/tokens', { name: 'ci', ...more });
  return { ...body, client: client(() => portal.server.url, { authorization: `Bearer ${body.token}` }) };
}

const plan = (caller: Client, namespace = 'shop') =>
  caller.post('/api/plans', { edits: [{ cluster: 'dev', manifest: release('a', {}, namespace) }] });

test("a token has its owner's rights at most, is stored hashed, and expires", async () => {
  const [full, readOnly] = [await tokenOf(developer), await tokenOf(developer, { readOnly: true })];
  expect([(await plan(full.client)).status, (await plan(full.client, 'ingress')).status]).toEqual([200, 403]);
  expect([(await readOnly.client.get('/api/releases')).status, (await plan(readOnly.client)).status]).toEqual([
    200, 403,
  ]);
  expect((await full.client.post('/api/tokens', { name: 'for ever' })).status).toBe(403);
  expect((await platform.call('DELETE', `/api/tokens/${full.id}`)).status).toBe(404);

  const database = portal.server.app.get(Database);
  expect(JSON.stringify([await database.apiToken.findMany(), portal.logged])).not.toContain(full.token);
  expect((await platform.get('/api/audit?action=create-token')).body.items).toHaveLength(2);
  await database.apiToken.update({ where: { id: full.id }, data: { expiresAt: new Date() } });
  expect((await full.client.get('/api/releases')).status).toBe(401);
});

test("a token of single sign-on has the groups of its owner's last sign-in, for 30 days", async () => {
  const database = portal.server.app.get(Database);
  const { file } = portal.server.app.get(Settings);
  const { grants } = file;
  // Nothing here begins a sign-in, so no provider is asked.
  Object.assign(file, {
    oidc: {},
    grants: [...grants, { role: 'viewer', users: [], groups: ['staff'], namespaces: ['*'] }],
  });
  onTestFinished(() => void Object.assign(file, { oidc: undefined, grants }));
  const { id, client: token } = await tokenOf(developer, { days: 90 });
  await database.apiToken.update({ where: { id }, data: { userId: 'subject' } });
  const afterSignIn = async (daysAgo: number, groups: string[]) => {
    const signedInAt = new Date(Date.now() - daysAgo * 86_400_000);
    const account = { id: 'subject', name: 'Sample subject', emailVerified: false, groups, signedInAt };
    await database.account.upsert({ where: { id: 'subject' }, create: account, update: account });
    return token.get('/api/releases');
  };
  expect((await afterSignIn(29.9, ['staff'])).status).toBe(200);
  expect((await afterSignIn(30.1, ['staff'])).body).toMatchObject({
    status: 401,
    detail: expect.stringContaining('30 days'),
  });
  expect((await afterSignIn(0, [])).status).toBe(403);
});

test("a platform engineer ends another's tokens and sessions, and only theirs", async () => {
  const viewer = await portal.signIn('viewer');
  const clients = [viewer, (await tokenOf(viewer)).client, developer, (await tokenOf(developer)).client];
  expect((await platform.post('/api/revocations', { user: 'viewer' })).status).toBe(204);
  const replies = await Promise.all(clients.map((each) => each.get('/api/session')));
  expect(replies.map(({ status }) => status)).toEqual([401, 401, 200, 200]);
  expect((await platform.get('/api/audit?action=revoke-token')).body.items).toMatchObject([
    { actor: { id: 'platform' } },
  ]);
});

test('grants reload without a restart, for tokens too; the change is audited, and a broken file changes nothing', async () => {
  const file = join(portal.options.dataDir, 'sample', 'slipway.yaml');
  const original = readFileSync(file, 'utf8');
  const { client: token } = await tokenOf(developer);
  const sees = async () => (await token.get('/api/releases/dev/ingress/traefik')).status;

  writeFileSync(file, `${original}  - { role: developer, users: [developer, '=cmd()'], namespaces: [ingress] }\n`);
  await expect.poll(sees).toBe(200);
  const entries = async () => (await platform.get('/api/audit?action=change-grants')).body.items;
  await expect.poll(entries).toHaveLength(2);
  expect((await platform.get(`/api/audit/${(await entries())[0].id}`)).body.diff).toMatch(/^\+ +- ingress$/m);

  const { text } = await platform.get('/api/clusters/prod-eu/access.csv');
  expect(text).toContain('user,developer,developer,ingress,Sample developer <developer@example.com>');
  expect(text).toContain("user,'=cmd(),");
  expect(text).not.toMatch(/payments|viewer/);

  writeFileSync(file, 'grants: [');
  await expect.poll(() => portal.logged.join()).toContain('The grants stay as they were');
  expect(await sees()).toBe(200);
  writeFileSync(file, original);
  await expect.poll(sees).toBe(404);
});

test('a browser that comes under another host name is refused', async () => {
  const statusAs = (host: string) =>
    new Promise((resolve) =>
      get(`${portal.server.url}/api/sign-in-methods`, { headers: { host } }, (response) =>
        resolve(response.resume().statusCode),
      ),
    );
  expect([await statusAs('rebound.example.com'), await statusAs('localhost:7007')]).toEqual([421, 200]);
});

test('guessing is slowed down, and those who are signed in carry on', async () => {
  const statuses = new Set();
  for (let round = 0; round < 30 && !statuses.has(429); round++) {
    const replies = await Promise.all(Array.from({ length: 100 }, () => portal.nobody.get('/api/session')));
    for (const { status } of replies) statuses.add(status);
  }
  expect(statuses).toEqual(new Set([401, 429]));
  expect([(await developer.get('/api/session')).status, (await portal.nobody.get('/healthz')).status]).toEqual([
    200, 200,
  ]);
});
