import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { expect, expectAccessible, type Portal, startPortal, test } from './portal.js';

/** The lines that the last commit removed and added. */
function lastChange(sample: Portal) {
  const lines = sample.git('show', '--format=', '--unified=0', 'main').split('\n');
  return lines.filter((line) => /^[-+](?![-+]{2} )/.test(line)).map((line) => `${line[0]} ${line.slice(1).trim()}`);
}

async function commit(page: Page, target: string) {
  const button = page.getByRole('button', { name: `Commit to ${target}` });
  await expect(button).toBeVisible();
  for (const warning of await page.getByLabel('I accept this').all()) await warning.check();
  await button.click();
  await expect(page.getByRole('heading', { name: 'The Change is delivered' })).toBeVisible();
}

async function chooseAction(page: Page, action: string) {
  await page.getByRole('button', { name: 'More' }).click();
  await page.getByRole('menuitem', { name: action }).click();
}

test('a promotion carries the chosen differences, and leaves local parameters', async ({ page, sample }) => {
  await sample.signIn(page, 'developer', '/matrix?baseline=staging&q=storefront');
  const cell = page
    .getByRole('row', { name: /storefront/ })
    .first()
    .locator('[data-label="prod-eu"]');
  await cell.getByRole('link', { name: '2 unexplained 1 deliberate' }).click();
  await expect(page.getByRole('row', { name: /ingress\.host/ })).toContainText("The cluster's Context");
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Promote staging to prod-eu' }).click();
  await expect(page.getByRole('checkbox', { name: 'replicas' })).toBeDisabled();
  await expect(page.getByRole('row', { name: /replicas/ })).toContainText('Europe has the most traffic.');
  await page.getByRole('checkbox', { name: 'Version' }).uncheck();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Review' }).click();
  await commit(page, 'prod-eu');
  expect(lastChange(sample)).toEqual([
    '- image: ghcr.io/stefanprodan/podinfo:6.9.0',
    '+ image: ghcr.io/stefanprodan/podinfo:6.9.1',
  ]);
});

test('a promotion creates a Release without its password, which is then suspended, resumed and deleted', async ({
  page,
  sample,
}) => {
  const text = (password: string) => `apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata: { name: ledger, namespace: payments }
spec:
  package: { repository: registry.example.com/packages/postgres, tag: 17.2.0-p01, interval: 30m }
  parameters: { database: ledger, auth: { password: ${password} } }
`;
  const edits = [{ cluster: 'dev', manifest: text('only-for-development') }];
  const { findings } = await sample.api('/api/plans', { edits });
  await sample.api('/api/changes', {
    edits,
    message: 'Add ledger',
    acknowledge: findings.map(({ id }: { id: string }) => id),
  });

  await sample.signIn(page, 'developer', '/releases/dev/payments/ledger/promote');
  await expect(page.getByRole('checkbox', { name: 'auth.password' })).toBeDisabled();
  await expect(page.getByRole('figure', { name: 'Result' })).toContainText('database: ledger');
  await expect(page.getByRole('figure', { name: 'Result' })).not.toContainText('password');
  await page.getByRole('button', { name: 'Edit the YAML' }).click();
  await page.getByRole('textbox', { name: 'Release YAML' }).fill(text('only-for-staging'));
  await page.getByRole('button', { name: 'Review' }).click();
  await commit(page, 'staging');

  await page.getByRole('link', { name: 'Open the Release' }).click();
  await chooseAction(page, 'Suspend');
  await commit(page, 'staging');
  expect(lastChange(sample)).toEqual(['+ suspended: true']);

  await page.getByRole('link', { name: 'Open the Release' }).click();
  await chooseAction(page, 'Resume');
  await commit(page, 'staging');
  expect(lastChange(sample)).toEqual(['- suspended: true']);

  await page.getByRole('link', { name: 'Open the Release' }).click();
  await chooseAction(page, 'Delete');
  await expect(page.getByRole('button', { name: 'Commit to staging' })).toBeDisabled();
  await page.getByLabel('Type ledger to confirm').fill('ledger');
  await commit(page, 'staging');
  expect(sample.git('ls-tree', '-r', 'main', 'clusters/staging')).not.toContain('ledger');
});

test('one Change reaches the clusters of a label selector in one commit', async ({ page, sample }) => {
  await sample.signIn(page, 'platform', '/releases/dev/payments/checkout-api');
  await chooseAction(page, 'Change on many clusters');
  await page.getByRole('textbox', { name: 'Parameters' }).fill('replicas: 4');
  await page.getByLabel('Label selector').fill('env=prod');
  await expect(page.getByText('2 chosen')).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Review' }).click();
  await commit(page, '2 clusters');
  expect(lastChange(sample)).toEqual(['- replicas: 3', '+ replicas: 4', '- replicas: 3', '+ replicas: 4']);
});

test('a fleet upgrade that one repository refuses is retried for that cluster alone', async ({
  page,
  sample,
}, info) => {
  const clusters = ['prod-eu', 'prod-us'].map((name) => ({
    name,
    git: { url: info.outputPath(name), path: `clusters/${name}` },
  }));
  for (const { git } of clusters) cpSync(join(sample.dataDir, 'sample/fleet.git'), git.url, { recursive: true });
  const hook = info.outputPath('prod-us/hooks/pre-receive');
  writeFileSync(hook, '#!/bin/sh\necho "Change freeze"\nexit 1\n', { mode: 0o755 });
  const upgrades = () =>
    clusters.map(({ git }) =>
      Number(execFileSync('git', ['-C', git.url, 'rev-list', '--count', '--grep=^Upgrade checkout-api', 'main'])),
    );
  const catalog = [{ prefix: 'registry.example.com/packages', layout: join(sample.dataDir, 'sample/packages') }];
  const portal = await startPortal({ catalog, clusters });
  try {
    await expect
      .poll(
        async () =>
          (await portal.api('/api/releases?name=checkout-api')).items.filter(
            ({ updateTag }: { updateTag: string }) => updateTag,
          ).length,
      )
      .toBe(2);
    await portal.signIn(page, 'admin', '/releases/prod-eu/payments/checkout-api/fleet-change');
    await page.getByLabel('Version', { exact: true }).first().click();
    await page.getByRole('option', { name: '1.0.0-p02' }).click();
    await page.getByRole('button', { name: 'Review' }).click();
    await page.getByRole('button', { name: 'Commit to 2 clusters' }).click();
    await expect(page.getByRole('list', { name: 'Outcomes' })).toContainText('Change freeze');
    expect(upgrades()).toEqual([1, 0]);

    rmSync(hook);
    await commit(page, 'prod-us');
    expect(upgrades()).toEqual([1, 1]);
  } finally {
    await portal.stop();
  }
});

test('a Context edit first shows the Releases that it would break or change', async ({ page, sample }) => {
  const text = sample.git('show', 'main:clusters/staging/contexts/cluster.yaml');
  const review = async (edited: string) => {
    await page.getByRole('textbox', { name: 'Context YAML' }).fill(edited);
    await page.getByRole('button', { name: 'Review' }).click();
  };
  await sample.signIn(page, 'platform', '/clusters/staging?tab=contexts');
  await page.getByRole('link', { name: 'contexts/cluster' }).click();
  await expect(page.getByRole('row', { name: /certificates\.issuer/ })).toContainText(
    '"internal-ca" from contexts/company',
  );
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Edit' }).click();

  await review(text.replace('domain:', 'domian:'));
  await expect(page.getByRole('region', { name: 'Findings' })).toContainText('shop/storefront on staging');
  await expect(page.getByRole('button', { name: 'Commit to staging' })).toBeDisabled();
  await page.getByRole('button', { name: 'Back' }).click();

  await review(text.replace('staging.example.com', 'test.example.com'));
  await expect(page.getByRole('region', { name: 'shop/storefront on staging' })).toContainText('shop.test.example.com');
  await expect(page.getByRole('region', { name: 'shop/orders-db on staging' })).toHaveCount(0);
  await expectAccessible(page);
});

test("a platform engineer sees a team's grant, adds a Context and marks a parameter as local", async ({
  page,
  sample,
}) => {
  await sample.signIn(page, 'platform', '/teams/new');
  await page.getByRole('textbox', { name: 'Namespace' }).fill('search');
  await expect(page.getByRole('region', { name: 'Let the team in' })).toBeVisible();
  await expectAccessible(page);

  await page.goto(`${sample.url}/clusters/staging/contexts/new`);
  await page.getByLabel('Namespace').first().fill('shop');
  await page.getByRole('textbox', { name: 'Name', exact: true }).fill('fast-disks');
  await page.getByRole('textbox', { name: 'Values' }).fill('storage: { className: nvme }');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Review' }).click();
  await commit(page, 'staging');
  expect(lastChange(sample)).toContain('+ className: nvme');

  await page.goto(`${sample.url}/releases/prod-eu/payments/checkout-api`);
  await chooseAction(page, 'Mark local parameters');
  await page.getByLabel('Why resources.memory is local').fill('More currencies');
  await page.getByRole('button', { name: 'Review' }).click();
  await commit(page, 'prod-eu');
  expect(lastChange(sample)).toContain('+ resources.memory: More currencies');
});
