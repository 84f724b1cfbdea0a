import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { TestGitea } from '@slipway/testbed/gitea';
import { scratchFolder } from '@slipway/testbed/programs';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { submit } from './edits.js';
import { editOf, probe, probeCatalog, untilIndexed } from './git-fleet.js';
import { type Portal, startPortal } from './portal.js';

let gitea: TestGitea;
let portal: Portal;

beforeAll(async () => {
  gitea = await TestGitea.start();
  const folder = scratchFolder('audit-merges');
  const { url } = await gitea.createRepository('fleet', {
    'merged.yaml': probe('merged'),
    'squashed.yaml': probe('squashed'),
  });
  writeFileSync(join(folder, 'token'), gitea.tokens.slipway);
  const git = { url, token: { file: 'token' }, forge: { kind: 'gitea' } };
  const clusters = [{ name: 'dev', git, delivery: ['pull-request'] }];
  portal = await startPortal({ catalog: await probeCatalog(folder), clusters }, folder);
  await untilIndexed(portal.admin);
});
afterAll(async () => {
  await portal?.stop();
  await gitea?.stop();
});

test('the commit of a merged pull request is no outside change, even when a squash drops its trailer', async () => {
  const { admin } = portal;
  for (const name of ['merged', 'squashed']) await submit(admin, [await editOf(admin, name, 'size: 1', 'size: 2')]);
  await gitea.approveAndMerge('fleet', 1);
  const squash = { Do: 'squash', MergeTitleField: 'Resize', MergeMessageField: 'Without a trailer' };
  await expect.poll(() => gitea.api('POST', '/repos/slipway/fleet/pulls/2/merge', squash).then(() => true)).toBe(true);

  const ran = async () =>
    (await admin.get(`/api/audit/releases/export?format=json&cluster=dev&at=2100-01-01T00:00:00Z`)).text;
  await expect.poll(async () => (await ran()).match(/size: 2/g)).toHaveLength(2);
  for (const name of ['merged', 'squashed']) {
    const story = async () =>
      (await admin.get(`/api/audit?name=${name}`)).body.items.map(({ origin, action }) => `${origin} ${action}`);
    await expect.poll(story).toEqual(['slipway merge', 'slipway edit', 'git create']);
  }
});
