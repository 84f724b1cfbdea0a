import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packToLayout } from '@slipway/artifact';
import { webappSettings } from '@slipway/testbed/git';
import { TestGitea } from '@slipway/testbed/gitea';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { editorOn, prefix } from './editor.js';
import { expect, expectAccessible, type Portal, startPortal, test } from './portal.js';

const storefront = `apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: storefront
  namespace: shop
spec:
  package:
    repository: ${prefix}/webapp
    tag: 1.0.0-p02
  parameters:
    image: example.com/storefront:1.0 # built nightly
`;

const folder = scratchFolder('pull-request');
let gitea: TestGitea;
let portal: Portal;

test.beforeAll(async () => {
  gitea = await TestGitea.start();
  const { url } = await gitea.createRepository('fleet', {
    'settings.yaml': webappSettings,
    'storefront.yaml': storefront,
  });
  await gitea.api('POST', '/repos/slipway/fleet/branch_protections', { rule_name: 'main', required_approvals: 1 });
  const layout = join(folder, 'layout');
  await packToLayout(fileURLToPath(new URL('../examples/packages/webapp/1.0.0-p02.yaml', import.meta.url)), layout);
  const git = { url, token: { env: 'FLEET_TOKEN' }, forge: { kind: 'gitea' } };
  const settings = {
    catalog: [{ prefix, layout }],
    clusters: [{ name: 'prod', git, delivery: ['pull-request'] }],
    users: [{ id: 'developer', name: 'Sample developer' }],
    grants: [{ role: 'developer', users: ['developer'], namespaces: ['shop'] }],
  };
  portal = await startPortal(settings, { FLEET_TOKEN: gitea.tokens.slipway });
  await expect(async () => {
    for (const list of ['packages', 'releases']) expect((await portal.api(`/api/${list}`)).items).toHaveLength(1);
  }).toPass({ timeout: 60_000 });
});

test.afterAll(async () => {
  await portal.stop();
  await Promise.all([gitea.stop(), removeFolder(folder)]);
});

test('a developer proposes an edit, adds to the pull request, and sees it merged', async ({ page }) => {
  const editor = editorOn(page);
  const open = page.getByRole('region', { name: 'Open pull requests' });
  async function propose(message: string) {
    await editor.button('Review').click();
    await page.getByLabel('Message').fill(message);
    await page.getByRole('button', { name: /pull request/i }).click();
    await expect(page.getByRole('list', { name: 'Outcomes' })).toContainText('Pull request open');
    await page.getByRole('link', { name: 'Open the Release' }).click();
    await expect(open).toContainText(message);
  }

  await portal.signIn(page, 'developer', '/releases/prod/shop/storefront/edit');
  await editor.field('Replicas').fill('3');
  await propose('Get ready for the sale');
  await expect(open.getByRole('link', { name: 'Pull request #1' })).toHaveAttribute(
    'href',
    `${gitea.url}/slipway/fleet/pulls/1`,
  );

  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await expect(editor.field('Replicas')).toHaveValue('3');
  await editor.field('Image').fill('example.com/storefront:1.1');
  await propose('Ship the new basket too');
  await open.getByRole('button', { name: 'Show diff' }).click();
  await expect(open.getByRole('figure')).toContainText(/storefront:1\.1[^]*replicas: 3/);
  await expectAccessible(page);
  expect(await gitea.api('GET', '/repos/slipway/fleet/pulls')).toHaveLength(1);
  expect(await gitea.file('fleet', 'storefront.yaml')).toBe(storefront);

  await gitea.approveAndMerge('fleet', 1);
  await expect(open).toBeHidden({ timeout: 40_000 });
  expect(await gitea.file('fleet', 'storefront.yaml')).toBe(`${storefront.replace(':1.0 ', ':1.1 ')}    replicas: 3\n`);
  await page.goto(`${portal.url}/audit?cluster=prod`);
  await expect(page.getByRole('row', { name: /merged by reviewer, approved by reviewer/ })).toBeVisible();
});
