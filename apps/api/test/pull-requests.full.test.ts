import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TestGitea } from '@slipway/testbed/gitea';
import { freePort, scratchFolder } from '@slipway/testbed/programs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { submit } from './edits.js';
import { editOf, probe, probeCatalog, untilIndexed } from './git-fleet.js';
import { type Client, type Portal, startPortal } from './portal.js';

const pulls = '/repos/slipway/fleet/pulls';
const patiently = { timeout: 30_000, interval: 200 };

let gitea: TestGitea;
let portal: Portal;
let developer: Client;
let outsider: Client;

beforeAll(async () => {
  gitea = await TestGitea.start();
  const folder = scratchFolder('pull-requests');
  const names = ['dev/web', 'dev/api', 'dev/blog', 'dev/fleet', 'prod/fleet', 'down/web', 'closed/web'];
  const files = Object.fromEntries(names.map((path) => [`${path}.yaml`, probe(path.split('/')[1]!)]));
  const { url } = await gitea.createRepository('fleet', files);
  const other = await gitea.createRepository('other', files);
  await gitea.api('POST', '/repos/slipway/fleet/branch_protections', { rule_name: 'main' });
  const noPulls = await gitea.createRepository('no-pulls', files);
  await gitea.api('PATCH', '/repos/slipway/no-pulls', { has_pull_requests: false });
  writeFileSync(join(folder, 'token'), gitea.tokens.slipway);

  const cluster = (name: string, git = {}) => ({
    name,
    git: { url, path: name, token: { file: 'token' }, forge: { kind: 'gitea' }, ...git },
    delivery: ['pull-request', 'commit'],
    releaseNamespace: 'kubocd',
  });
  const down = { url: other.url, forge: { kind: 'gitea', api: `http://127.0.0.1:${await freePort()}` } };
  const settings = {
    catalog: await probeCatalog(folder),
    clusters: [cluster('dev'), cluster('prod'), cluster('down', down), cluster('closed', { url: noPulls.url })],
    users: ['developer', 'viewer', 'outsider'].map((id) => ({ id, name: `Sample ${id}` })),
    grants: [
      { role: 'developer', users: ['developer'], namespaces: ['shop'] },
      { role: 'viewer', users: ['viewer'] },
      { role: 'developer', users: ['outsider'], namespaces: ['payments'] },
    ],
  };
  portal = await startPortal(settings, folder);
  developer = await portal.signIn('developer');
  outsider = await portal.signIn('outsider');
  await untilIndexed(developer);
});
afterAll(async () => {
  await portal.stop();
  await gitea.stop();
});

const proposals = async (name: string, client = developer) =>
  (await client.get(`/api/proposals?name=${name}`)).body.items;
const audit = async (name: string) => (await developer.get(`/api/audit?origin=slipway&name=${name}`)).body.items;

test('a refused commit offers a pull request', async () => {
  const reply = await submit(developer, [await editOf(developer, 'blog', 'size: 1', 'size: 2')], {
    delivery: 'commit',
  });
  expect(reply.body.outcomes).toMatchObject([
    { state: 'failed', cause: expect.stringContaining('protected'), offer: 'pull-request' },
  ]);
});

test('a pull request is opened, updated by a further edit, and followed to its merge', async () => {
  const first = await submit(developer, [await editOf(developer, 'web', 'size: 1', 'password: hunter2-hunter2')], {
    message: 'Ask @reviewer\n```\n# Loud\n/merge',
  });
  const url = `${gitea.url}/slipway/fleet/pulls/1`;
  expect(first.body.outcomes).toMatchObject([{ state: 'proposed', pullRequest: url }]);
  const { title, body } = await gitea.api<{ title: string; body: string }>('GET', `${pulls}/1`);
  expect(title).toBe('Release shop/web on dev: Ask @reviewer');
  expect(body).toMatch(/Warning, acknowledged: [^]*-    size: 1\n\+    password: /);

  const [proposal] = await proposals('web');
  const viewer = await portal.signIn('viewer');
  expect(JSON.stringify([body, await proposals('web', viewer), await audit('web'), portal.logged])).not.toContain(
    'hunter2',
  );
  expect(await proposals('web', outsider)).toEqual([]);
  const text = `/api/proposals/${proposal.id}/text`;
  expect([(await viewer.get(text)).status, (await outsider.get(text)).status]).toEqual([403, 404]);

  const { manifest } = (await developer.get(text)).body;
  const further = { ...(await editOf(developer, 'web', '', '')), manifest: `${manifest}    size: 3\n` };
  const { findings } = (await portal.admin.post('/api/plans', { edits: [further] })).body;
  expect(findings).toContainEqual(expect.objectContaining({ code: 'open-pull-request', severity: 'warning' }));
  const second = await submit(developer, [further], { message: 'And larger' });
  expect(second.body.outcomes).toMatchObject([{ state: 'proposed', pullRequest: url }]);
  expect(await gitea.api('GET', pulls)).toMatchObject([
    { body: expect.stringMatching(/Ask @reviewer[^]*And larger[^]*\+    size: 3/) },
  ]);
  expect(await proposals('web')).toMatchObject([{ number: 1, message: 'And larger', author: 'Sample developer' }]);
  expect(await gitea.file('fleet', 'dev/web.yaml')).toBe(probe('web'));

  await gitea.approveAndMerge('fleet', 1, 'squash');
  await expect.poll(() => proposals('web'), patiently).toEqual([]);
  const { merge_commit_sha: commit } = await gitea.api<{ merge_commit_sha: string }>('GET', `${pulls}/1`);
  expect((await developer.get('/api/releases/dev/shop/web')).body.manifest).toBe(further.manifest);
  expect((await developer.get(`/api/changes/${second.body.id}`)).body.outcomes).toMatchObject([
    { state: 'delivered', commit },
  ]);
  expect(await audit('web')).toMatchObject([
    {
      action: 'merge',
      actor: { name: 'reviewer' },
      message: 'Pull request #1 was merged by reviewer, approved by reviewer.',
      commit,
    },
    { action: 'edit', outcome: 'proposed', pullRequest: url },
    { action: 'edit', outcome: 'proposed', pullRequest: url },
  ]);
  await expect.poll(() => gitea.api('GET', '/repos/slipway/fleet/branches'), patiently).toHaveLength(1);
});

test('an edit after its pull request was closed opens another, and the first is still followed', async () => {
  const propose = async (size: number) =>
    (await submit(developer, [await editOf(developer, 'api', 'size: 1', `size: ${size}`)])).body;
  const first = await propose(2);
  const pull = `${pulls}/${(await proposals('api'))[0].number}`;
  await gitea.api('PATCH', pull, { state: 'closed' }, 'reviewer');
  const second = await propose(3);
  expect(second.outcomes[0].pullRequest).not.toBe(first.outcomes[0].pullRequest);
  expect(await audit('api')).toMatchObject([
    { outcome: 'proposed' },
    { action: 'close', changeId: first.id },
    { outcome: 'proposed' },
  ]);

  const state = async () => (await developer.get(`/api/changes/${first.id}`)).body.outcomes[0].state;
  expect(await state()).toBe('failed');
  await gitea.api('PATCH', pull, { state: 'open' }, 'reviewer');
  await expect.poll(state, patiently).toBe('proposed');
});

test('one Change for two clusters of a repository is one pull request', async () => {
  const edits = await Promise.all(
    ['dev', 'prod'].map((cluster) => editOf(developer, 'fleet', 'size: 1', 'size: 2', cluster)),
  );
  const [dev, prod] = (await submit(developer, edits)).body.outcomes;
  expect(dev).toMatchObject({ state: 'proposed', commit: prod.commit, pullRequest: prod.pullRequest });
});

test("two teams that propose one name in a shared namespace leave each other's pull request alone", async () => {
  const propose = async (client: Client, target: string) => {
    const manifest = `${probe('twin', '    size: 1\n', 'kubocd')}  targetNamespace: ${target}\n`;
    return (await submit(client, [{ cluster: 'dev', manifest }])).body.outcomes[0].pullRequest;
  };
  const urls = [await propose(developer, 'shop'), await propose(outsider, 'payments')];
  expect(new Set(urls).size).toBe(2);
  expect([await proposals('twin'), await proposals('twin', outsider)]).toMatchObject(urls.map((url) => [{ url }]));
});

test.each([
  ['is down', 'down', 'other', 'Cannot reach'],
  ['refuses pull requests', 'closed', 'no-pulls', 'answered 404'],
])('a forge that %s fails the Change, and keeps no branch of it', async (_, cluster, repository, cause) => {
  const { status, body } = await submit(developer, [await editOf(developer, 'web', 'size: 1', 'size: 2', cluster)]);
  expect([status, body.outcomes]).toMatchObject([502, [{ state: 'failed', cause: expect.stringContaining(cause) }]]);
  expect(await gitea.api('GET', `/repos/slipway/${repository}/branches`)).toHaveLength(1);
});
