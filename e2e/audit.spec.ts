import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, test } from './portal.js';

async function exportAs(page: Page, format: string) {
  await page.getByRole('button', { name: 'Export' }).click();
  const download = page.waitForEvent('download');
  await page.getByRole('menuitem', { name: `As ${format}` }).click();
  return readFileSync(await (await download).path(), 'utf8');
}

test('an auditor finds who changed a production Release, what it was, what ran then, and exports it', async ({
  page,
  sample,
}) => {
  const change = /Add storefront replicas in Europe/;
  await expect.poll(async () => JSON.stringify(await sample.api('/api/audit?cluster=prod-eu'))).toMatch(change);
  await sample.signIn(page, 'viewer', '/audit');
  await page.getByRole('combobox', { name: 'Cluster' }).selectOption('prod-eu');
  await page.getByPlaceholder('Release', { exact: true }).fill('storefront');
  await page.getByLabel('Person').fill('Sample platform engineer');
  await page.getByRole('combobox', { name: 'Made' }).selectOption('Directly in Git');
  await expect(page.getByRole('table', { name: 'Audit trail' }).getByRole('link')).toHaveText([
    'Edit Release shop/storefront',
    'Create Release shop/storefront',
  ]);
  await expectAccessible(page);
  const csv = await exportAs(page, 'CSV');
  expect(csv.match(/"platform@example.com"/g)).toHaveLength(2);
  expect(csv).toMatch(change);

  await page.getByRole('row', { name: change }).getByRole('link').click();
  await expect(page.getByRole('main')).toContainText('Commit author platform@example.com');
  await page.getByText('Before', { exact: true }).click();
  await expect(page.getByRole('region', { name: 'Before and after' })).toContainText('replicas: 4');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'What ran just before' }).click();
  await expect(page.getByRole('row', { name: /shop\/orders-db/ })).toContainText('From Git');
  await expectAccessible(page);
  const releases = JSON.parse(await exportAs(page, 'JSON'));
  expect(releases).toContainEqual(expect.objectContaining({ name: 'storefront', cluster: 'prod-eu', evidence: 'git' }));
  await page.getByRole('button', { name: 'shop/storefront', exact: true }).click();
  await expect(page.getByRole('dialog')).toContainText('replicas: 4');
  await page.keyboard.press('Escape');

  await page.getByLabel('At', { exact: true }).fill('2020-01-01T12:00');
  await expect(page.getByText('No Release is known for that time')).toBeVisible();
});
