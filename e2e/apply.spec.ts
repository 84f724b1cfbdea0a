import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { startKubernetes, type TestKubernetes } from '@slipway/testbed/kubernetes';
import { startRegistry, type TestRegistry } from '@slipway/testbed/registry';
import { editorOn } from './editor.js';
import { expect, startPortal, test, type Portal } from './portal.js';

const inProject = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

let registry: TestRegistry;
let kubernetes: TestKubernetes;
let portal: Portal;

test.beforeAll(async () => {
  [registry, kubernetes] = await Promise.all([startRegistry(), startKubernetes()]);
  const packageFile = inProject('examples/packages/postgres/17.2.0-p01.yaml');
  execFileSync(process.execPath, [
    inProject('apps/cli/bin/slipway.js'),
    'pack',
    packageFile,
    '--push',
    `${registry.host}/packages`,
  ]);
  await kubernetes.kubectl(['create', 'namespace', 'shop']);
  await kubernetes.kubectl([
    'create',
    'secret',
    'generic',
    'orders-login',
    '-n',
    'shop',
    '--from-literal=password=unused',
  ]);
  await kubernetes.kubectl(
    ['create', '-f', '-'],
    JSON.stringify({
      apiVersion: 'kubocd.kubotal.io/v1alpha1',
      kind: 'Context',
      metadata: { name: 'site', namespace: 'shop' },
      spec: { context: { storage: { className: 'fast-ssd' }, team: { name: 'orders' } } },
    }),
  );
  portal = await startPortal({
    catalog: [{ repository: `${registry.host}/packages/postgres` }],
    clusters: [{ name: 'live', kubeconfig: { file: kubernetes.kubeconfig, context: 'admin' }, delivery: ['apply'] }],
  });
  await expect(async () => {
    expect((await portal.api('/api/packages')).items).toHaveLength(1);
    expect((await portal.api('/api/clusters/live/contexts')).items).toHaveLength(1);
  }).toPass({ timeout: 60_000 });
});

test.afterAll(async () => {
  await portal?.stop();
  await Promise.all([registry?.stop(), kubernetes?.stop()]);
});

async function specInCluster() {
  return JSON.parse(
    await kubernetes.kubectl(['get', 'releases.kubocd.kubotal.io', 'orders', '-n', 'shop', '-o', 'json']),
  ).spec;
}

test('a Package in a registry becomes a Release in a cluster, and an edit removes a parameter from it', async ({
  page,
}) => {
  const editor = editorOn(page);
  await portal.signIn(page, 'admin', '/catalog');
  await page
    .getByRole('link', { name: /postgres/i })
    .first()
    .click();
  await page.getByRole('link', { name: 'Deploy' }).first().click();

  await editor.choose('Namespace', 'shop');
  await editor.field('Name').fill('orders');
  await editor.choose('Contexts', 'shop:site');
  await page.keyboard.press('Escape');
  await editor.choose('Credentials', 'From a Secret');
  await editor.field('Secret').click();
  await page.getByRole('option', { name: 'orders-login' }).click();
  await editor.menu('Database name', 'Take from the Context');
  await page.getByRole('button', { name: /team\.name/ }).click();
  await editor.field('Web console').press('Space');
  await editor.tab('Values');
  await expect(editor.preview).toContainText('fast-ssd');

  await editor.button('Review').click();
  await editor.button('Apply to live').click();
  await expect(page.getByRole('list', { name: 'Outcomes' })).toContainText('Applied');
  const parameters = { auth: { secretName: 'orders-login' }, database: '{{ .Context.team.name }}' };
  expect(await specInCluster()).toMatchObject({
    package: { repository: `${registry.host}/packages/postgres`, tag: '17.2.0-p01' },
    contexts: [{ name: 'site', namespace: 'shop' }],
    parameters: { ...parameters, ui: true },
  });

  await page.getByRole('link', { name: 'Open the Release' }).click();
  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await editor.button('Reset Web console').click();
  await editor.button('Review').click();
  await expect(editor.findings).toContainText('uninstall');
  await expect(editor.button('Apply to live')).toBeDisabled();
  await page.getByLabel('Type orders to confirm').fill('orders');
  await editor.button('Apply to live').click();
  await expect(page.getByRole('list', { name: 'Outcomes' })).toContainText('Applied');
  expect((await specInCluster()).parameters).toEqual(parameters);
});
