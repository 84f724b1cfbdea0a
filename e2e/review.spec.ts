import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Page } from '@playwright/test';
import { packToLayout } from '@slipway/artifact';
import { webappSettings } from '@slipway/testbed/git';
import { TestGitea } from '@slipway/testbed/gitea';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { editorOn, prefix } from './editor.js';
import { expect, startPortal, test, type Portal } from './portal.js';

const folder = scratchFolder('review');
const routes = {
  protected: { delivery: ['commit', 'pull-request'] },
  strict: { delivery: ['pull-request'], breakGlass: ['commit'] },
};
let gitea: TestGitea;
let portal: Portal;

test.beforeAll(async () => {
  gitea = await TestGitea.start();
  const clusters = [];
  for (const [name, allowed] of Object.entries(routes)) {
    const { url } = await gitea.createRepository(name, { 'settings.yaml': webappSettings });
    clusters.push({ name, git: { url, token: { env: 'FLEET_TOKEN' }, forge: { kind: 'gitea' } }, ...allowed });
  }
  await gitea.api('POST', '/repos/slipway/protected/branch_protections', { rule_name: 'main' });
  const layout = join(folder, 'layout');
  await packToLayout(fileURLToPath(new URL('../examples/packages/webapp/1.0.0-p02.yaml', import.meta.url)), layout);
  portal = await startPortal({ catalog: [{ prefix, layout }], clusters }, { FLEET_TOKEN: gitea.tokens.slipway });
  await expect(async () => {
    expect((await portal.api('/api/packages')).items).toHaveLength(1);
    for (const name of Object.keys(routes)) {
      expect((await portal.api(`/api/clusters/${name}`)).connections).toMatchObject([{ state: 'ok' }]);
    }
  }).toPass({ timeout: 60_000 });
});

test.afterAll(async () => {
  await portal?.stop();
  await Promise.all([gitea?.stop(), removeFolder(folder)]);
});

async function reviewOn(page: Page, cluster: string) {
  const editor = editorOn(page);
  await portal.signIn(page, 'admin', `/releases/new?repository=${prefix}/webapp&cluster=${cluster}&namespace=shop`);
  await editor.field('Image').fill('example.com/shop:1.0');
  await editor.button('Review').click();
  return { ...editor, outcomes: page.getByRole('list', { name: 'Outcomes' }) };
}

test('a push that the branch refuses is offered as a pull request', async ({ page }) => {
  const { button, outcomes } = await reviewOn(page, 'protected');
  await button('Commit to protected').click();
  await expect(outcomes).toContainText('Failed');
  await button('Use a pull request instead').click();
  await button('Retry: Open pull request for protected').click();
  await expect(outcomes).toContainText('Pull request open');
  expect(await gitea.api('GET', '/repos/slipway/protected/pulls')).toHaveLength(1);
});

test('a break-glass route needs a reason, which the audit trail keeps', async ({ page }) => {
  const { button, outcomes } = await reviewOn(page, 'strict');
  await page.getByRole('radio', { name: 'Commit (break-glass)' }).check();
  await expect(page.getByText('Give a reason first.')).toBeVisible();
  await expect(button('Commit to strict')).toBeDisabled();
  await page.getByLabel('Reason for breaking the glass').fill('The shop is down');
  await button('Commit to strict').click();
  await expect(outcomes).toContainText('Committed');
  const [{ id }] = (await portal.api('/api/audit?cluster=strict')).items;
  expect(JSON.stringify(await portal.api(`/api/audit/${id}`))).toContain('The shop is down');
});
