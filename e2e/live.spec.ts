import { join } from 'node:path';
import { packToLayout } from '@slipway/artifact';
import { Controllers } from '@slipway/testbed/controllers';
import { TestRemote } from '@slipway/testbed/git';
import { failToPull, greeterRelease, installGreeter, runGreeter, writeGreeter } from '@slipway/testbed/greeter';
import { startKubernetes, type TestKubernetes } from '@slipway/testbed/kubernetes';
import { stringify } from 'yaml';
import { prefix } from './editor.js';
import { expect, expectAccessible, startPortal, test, type Portal } from './portal.js';

let kubernetes: TestKubernetes;
let remote: TestRemote;
let shop: Controllers;
let portal: Portal;

test.beforeAll(async () => {
  kubernetes = await startKubernetes();
  shop = new Controllers(kubernetes, 'shop');
  remote = new TestRemote({ 'web.yaml': stringify(greeterRelease('web')), 'db.yaml': stringify(greeterRelease('db')) });
  const layout = join(remote.folder, 'layout');
  await Promise.all([
    shop.installFlux(),
    shop.run(['create', 'namespace', 'shop']),
    packToLayout(writeGreeter(remote.folder), layout),
  ]);
  await Promise.all(['web', 'db'].map((name) => shop.run(['create', '-f', '-'], greeterRelease(name))));
  await Promise.all([runGreeter(shop, 'web', 'hello'), shop.phase('db', 'READY', { roles: ['database'] })]);
  const cluster = {
    name: 'live',
    kubeconfig: { file: kubernetes.kubeconfig },
    git: { url: remote.url },
    delivery: ['commit'],
  };
  portal = await startPortal({ catalog: [{ prefix, layout }], clusters: [cluster] });
  await expect(async () => {
    expect((await portal.api('/api/releases/live/shop/web/status')).cause.sentence).toContain('present spec');
  }).toPass({ timeout: 60_000 });
});

test.afterAll(async () => {
  await portal?.stop();
  await Promise.all([kubernetes?.stop(), remote?.remove()]);
});

test('the fleet, a Release and the graph follow the cluster without a reload', async ({ page }) => {
  await portal.signIn(page, 'admin', '/releases');
  await expect(page.getByText('Nothing needs attention')).toBeVisible();
  let loads = 0;
  page.on('load', () => loads++);

  const message = 'Helm upgrade failed for release shop/web-main with chart greeter@1.0.0: context deadline exceeded';
  await failToPull(shop, 'web', 'example.com/ap:1');
  await installGreeter(shop, 'web', 'hello', [{ type: 'Ready', status: 'False', reason: 'UpgradeFailed', message }]);
  await shop.phase('web', 'WAIT_HREL', {
    dependencies: ['database'],
    helmReleaseStates: { main: { ready: 'False', status: message } },
  });
  await expect(page.getByRole('row', { name: /web/ })).toContainText('WAIT_HREL');
  await page.getByRole('button', { name: /Failing\s*1/ }).click();
  await expect(page).toHaveURL(/view=failing/);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'web', exact: true }).click();
  const status = page.getByRole('region', { name: 'Status' });
  await expect(status).toContainText(
    'The image example.com/ap:1 cannot be pulled: the registry has no such name or tag.',
  );
  await expect(status.getByRole('listitem')).toHaveText(['Committed: done', 'Synced: done', 'READY: stuck']);
  const usage = page.getByRole('region', { name: 'Usage' });
  await expect(usage.locator('b')).toHaveText('hello');
  await expect(usage.locator('img, [href], [onerror]')).toHaveCount(0);
  await expectAccessible(page);
  await status.getByRole('button', { name: 'Reconcile now' }).click();
  await expect(page.getByText('Flux was asked to reconcile')).toBeVisible();

  await runGreeter(shop, 'web', 'hello');
  await expect(status).toContainText('The Release is READY');
  await shop.run(['patch', 'releases', 'web', '--type=merge', '-p', '{"spec":{"parameters":{"greeting":"by-hand"}}}']);
  await expect(page.getByRole('figure', { name: 'From Git to the cluster' })).toContainText('greeting: by-hand');

  await page.getByRole('region', { name: 'Details' }).getByRole('link', { name: 'live' }).click();
  await page.getByRole('tab', { name: 'Dependencies' }).click();
  await shop.phase('db', 'WAIT_DEPS', { roles: ['database'], dependencies: ['storage'] });
  await shop.phase('web', 'WAIT_DEPS', { dependencies: ['database'] });
  await expect(page.getByRole('list', { name: 'Roles' })).toContainText('no provider, blocks 2');
  await expect(page.getByRole('list', { name: 'Releases in bootstrap order' }).getByRole('link')).toHaveText([
    'db',
    'web',
  ]);
  await expectAccessible(page);
  expect(loads).toBe(0);
});
