import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { freePort, scratchFolder } from '@slipway/testbed/programs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { submit } from './edits.js';
import { type Portal, startPortal } from './portal.js';

let portal: Portal;

beforeAll(async () => {
  const folder = scratchFolder('unreachable');
  const closed = `127.0.0.1:${await freePort()}`;
  const kubeconfig = {
    clusters: [{ name: 'a', cluster: { server: `https://${closed}` } }],
    users: [{ name: 'a', user: { token: 'a' } }],
    contexts: [{ name: 'a', context: { cluster: 'a', user: 'a' } }],
  };
  writeFileSync(join(folder, 'kubeconfig'), JSON.stringify(kubeconfig));
  const clusters = [
    { name: 'git-down', git: { url: `http://${closed}/fleet.git` } },
    { name: 'api-down', kubeconfig: { file: 'kubeconfig', context: 'a' } },
    { name: 'no-context', kubeconfig: { file: 'kubeconfig', context: 'b' } },
    { name: 'no-file', kubeconfig: { file: 'absent' } },
  ];
  const users = ['ungranted'].map((id) => ({ id, name: id }));
  portal = await startPortal({ catalog: [{ repository: `${closed}/packages/redis` }], clusters, users }, folder);
});
afterAll(() => portal.stop());

test.each([
  ['git-down', /fleet\.git/],
  ['api-down', /did not answer: connect ECONNREFUSED/],
  ['no-context', /no context "b"\. It has: a/],
  ['no-file', /ENOENT.*absent/],
])('%s is stale with its cause, and a Change to it fails with that cause', async (cluster, cause) => {
  const connections = async () => (await portal.admin.get(`/api/clusters/${cluster}`)).body.connections;
  await expect.poll(connections).toMatchObject([{ state: 'stale', reason: expect.stringMatching(cause) }]);
  const reply = await submit(portal.admin, [
    { cluster, manifest: 'apiVersion: v1\nkind: Namespace\nmetadata: { name: a }\n' },
  ]);
  expect(reply.body).toMatchObject({ status: 502, detail: expect.stringMatching(cause) });
  expect((await portal.admin.get(`/api/audit?cluster=${cluster}`)).body.items).toMatchObject([{ outcome: 'failed' }]);
});

test('a configured server shows nothing of the samples', async () => {
  for (const path of ['packages', 'releases']) expect((await portal.admin.get(`/api/${path}`)).body.items).toEqual([]);
});

test('a user without a grant sees no cluster and no list', async () => {
  const user = await portal.signIn('ungranted');
  expect((await user.get('/api/clusters')).body.items).toEqual([]);
  for (const path of ['packages', 'releases', 'audit']) expect((await user.get(`/api/${path}`)).status).toBe(403);
});
