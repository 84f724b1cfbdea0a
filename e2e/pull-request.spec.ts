import type { Page } from '@playwright/test';
import { editorOn, prefix } from './editor.js';
import { storefront, test } from './forge.js';
import { expect, expectAccessible, type Portal } from './portal.js';

async function reviewOn(page: Page, portal: Portal, cluster: string) {
  const editor = editorOn(page);
  await portal.signIn(page, 'platform', `/releases/new?repository=${prefix}/webapp&cluster=${cluster}&namespace=shop`);
  await editor.field('Image').fill('example.com/shop:1.0');
  await editor.button('Review').click();
  return { ...editor, outcomes: page.getByRole('list', { name: 'Outcomes' }) };
}

test('a push that the branch refuses is offered as a pull request', async ({ page, forge: { gitea, portal } }) => {
  const { button, outcomes } = await reviewOn(page, portal, 'protected');
  await button('Commit to protected').click();
  await expect(outcomes).toContainText('Failed');
  await button('Use a pull request instead').click();
  await button('Retry: Open pull request for protected').click();
  await expect(outcomes).toContainText('Pull request open');
  expect(await gitea.api('GET', '/repos/slipway/protected/pulls')).toHaveLength(1);
});

test('a break-glass route needs a reason, which the audit trail keeps', async ({ page, forge: { portal } }) => {
  const { button, outcomes } = await reviewOn(page, portal, 'strict');
  await page.getByRole('radio', { name: 'Commit (break-glass)' }).check();
  await expect(page.getByText('Give a reason first.')).toBeVisible();
  await expect(button('Commit to strict')).toBeDisabled();
  await page.getByLabel('Reason for breaking the glass').fill('The shop is down');
  await button('Commit to strict').click();
  await expect(outcomes).toContainText('Committed');
  const [{ id }] = (await portal.api('/api/audit?cluster=strict&name=webapp')).items;
  expect(JSON.stringify(await portal.api(`/api/audit/${id}`))).toContain('The shop is down');
});

test('a further edit adds to the open pull request', async ({ page, forge: { gitea, portal } }) => {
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

  await portal.signIn(page, 'developer', '/releases/strict/shop/storefront/edit');
  await editor.field('Replicas').fill('3');
  await propose('Get ready for the sale');
  await expect(open.getByRole('link', { name: 'Pull request #1' })).toHaveAttribute(
    'href',
    `${gitea.url}/slipway/strict/pulls/1`,
  );

  // Starting from the Release's own text would drop what the pull request holds.
  await page.route('**/api/proposals/*/text', (route) => route.fulfill({ status: 400 }), { times: 1 });
  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await editor.button('Try again').click();
  await expect(editor.field('Replicas')).toHaveValue('3');
  await editor.field('Image').fill('example.com/storefront:1.1');
  await propose('Ship the new basket too');
  await open.getByRole('button', { name: 'Show diff' }).click();
  await expect(open.getByRole('figure')).toContainText(/storefront:1\.1[^]*replicas: 3/);
  await expectAccessible(page);

  const pulls = await gitea.api<{ head: { sha: string } }[]>('GET', '/repos/slipway/strict/pulls');
  expect(await Promise.all(pulls.map(({ head }) => gitea.file('strict', 'storefront.yaml', head.sha)))).toEqual([
    `${storefront.replace(':1.0 ', ':1.1 ')}    replicas: 3\n`,
  ]);
  expect(await gitea.file('strict', 'storefront.yaml')).toBe(storefront);
});
