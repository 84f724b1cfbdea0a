import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { chosenRegistry, packPackage } from '@slipway/artifact';
import { TestRemote } from '@slipway/testbed/git';
import { startKubernetes, type TestKubernetes } from '@slipway/testbed/kubernetes';
import { startRegistry, type TestRegistry } from '@slipway/testbed/registry';
import { parse } from 'yaml';
import { keyboardOn } from './keyboard.js';
import { expect, startPortal, test, type Portal } from './portal.js';

const inProject = (path: string) => fileURLToPath(new URL(`../${path}`, import.meta.url));

let registry: TestRegistry;
let kubernetes: TestKubernetes;
let remote: TestRemote;
let portal: Portal;

/** The example tree's files for one cluster, with their Packages in this registry. */
function filesOf(cluster: string) {
  const folder = inProject(`examples/gitops/clusters/${cluster}`);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).filter((path) => path.endsWith('.yaml'));
  const read = (path: string) =>
    readFileSync(join(folder, path), 'utf8').replaceAll('registry.example.com', registry.host);
  return Object.fromEntries(paths.map((path) => [`${cluster}/${path}`, read(path)]));
}

async function pushPackages() {
  const folder = inProject('examples/packages');
  for (const path of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
    if (!/^[^/]+\/[^/]+\.yaml$/.test(path)) continue;
    const { name, tag, artifact } = await packPackage(join(folder, path));
    const repository = `${registry.host}/packages/${name}`;
    await chosenRegistry(repository, {}).push(repository, tag, artifact);
  }
}

test.beforeAll(async () => {
  registry = await startRegistry();
  [kubernetes] = await Promise.all([startKubernetes(), pushPackages()]);
  remote = new TestRemote({ ...filesOf('dev'), ...filesOf('prod-eu') });
  const { 'staging/namespaces.yaml': namespaces, ...objects } = filesOf('staging');
  const rbac = readFileSync(inProject('deploy/rbac.yaml'), 'utf8');
  await kubernetes.kubectl(['create', 'namespace', 'kubocd']);
  await kubernetes.kubectl(['create', '-f', '-'], [rbac, namespaces, ...Object.values(objects)].join('---\n'));
  for (const role of ['slipway-read', 'slipway-apply']) {
    await kubernetes.kubectl(['create', 'clusterrolebinding', role, '--clusterrole', role, '--user', 'slipway']);
  }
  portal = await startPortal({
    catalog: [{ prefix: `${registry.host}/packages`, review: true }],
    clusters: [
      { name: 'dev', labels: { env: 'dev' }, git: { url: remote.url, path: 'dev' } },
      { name: 'staging', labels: { env: 'staging' }, kubeconfig: { file: kubernetes.kubeconfig, context: 'slipway' } },
      { name: 'prod-eu', labels: { env: 'prod' }, git: { url: remote.url, path: 'prod-eu' } },
    ],
    users: [
      { id: 'lead', name: 'Platform lead', groups: ['platform'] },
      { id: 'developer', name: 'Search developer', groups: ['search'] },
    ],
    grants: [
      { role: 'platform', groups: ['platform'] },
      { role: 'developer', groups: ['search'], namespaces: ['search'] },
    ],
  });
});

test.afterAll(async () => {
  await portal?.stop();
  await Promise.all([registry?.stop(), kubernetes?.stop(), remote?.remove()]);
});

const inCluster = async (kind: string, namespace: string, name: string) =>
  JSON.parse(await kubernetes.kubectl(['get', `${kind}.kubocd.kubotal.io`, name, '-n', namespace, '-o', 'json'])).spec;
const inGit = (path: string) => parse(remote.file(path)).spec;

test('a platform engineer runs the fleet by keyboard alone', async ({ page }) => {
  const keys = keyboardOn(page);
  const link = (name: string | RegExp) => page.getByRole('link', { name, exact: true }).first();
  const button = (name: string | RegExp) => page.getByRole('button', { name, exact: true });
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });
  const outcomes = page.getByRole('list', { name: 'Outcomes' }).getByRole('listitem');

  await test.step('sees that everything is connected', async () => {
    await portal.signIn(page, 'lead', '/');
    await keys.activate(link('Connections'));
    await expect(page.getByText(/(Git|API server) connected/)).toHaveCount(3);
    await expect(page.getByText('Up to date')).toBeVisible();
  });

  await test.step('onboards a team', async () => {
    await keys.activate(link('Clusters'));
    await keys.activate(link('Onboard a team'));
    await keys.write(field('Namespace'), 'search');
    await keys.activate(button('Review'));
    await expect(button('Deliver to 3 clusters')).toBeVisible();
    await keys.activate(button('Deliver to 3 clusters'));
    await expect(outcomes).toContainText(['Committed', 'Committed', 'Applied']);
    await expect(field('Grant').filter({ visible: true })).toContainText('role: developer');
    expect((await inCluster('contexts', 'search', 'team')).context).toEqual({ team: { name: 'search' } });
    expect(remote.git('grep', '-l', 'The search team', 'main').split('\n')).toHaveLength(2);
  });

  await test.step('publishes a Package with a preset, and restricts it', async () => {
    await keys.activate(link('Catalog'));
    await expect(link('Web application')).toBeVisible();
    await keys.activate(link('Web application'));
    await expect(page.getByRole('tab', { name: 'Curation' })).toBeVisible();
    await keys.openTab('Curation');
    await keys.activate(page.getByRole('radio', { name: 'Published' }), 'Space');
    await keys.write(field('Clusters that may run it'), 'env!=prod');
    await expect(page.getByText('Matches dev, staging')).toBeVisible();
    await keys.activate(button('Add preset'));
    await keys.write(field('Name'), 'Highly available');
    await keys.write(field('Preset parameters'), 'replicas: 3');
    await keys.activate(button('Done'));
    await keys.activate(button('Save curation'));
    await expect(page.getByText('Curation saved')).toBeVisible();
  });

  await test.step('changes a Context', async () => {
    await keys.activate(link('Clusters'));
    await keys.activate(link('prod-eu'));
    await keys.openTab('Contexts');
    await keys.activate(link('contexts/cluster'));
    await expect(link('Edit')).toBeVisible();
    await keys.activate(link('Edit'));
    await keys.tabTo(field('Context YAML'));
    await keys.press('ControlOrMeta+End');
    await keys.press('ArrowLeft');
    for (const _ of 'com') await keys.press('Backspace');
    await keys.type('org');
    await keys.activate(button('Review'));
    await expect(button('Commit to prod-eu')).toBeVisible();
    await expect(page.getByText('shop.eu.example.org').first()).toBeVisible();
    await keys.activate(button('Commit to prod-eu'));
    await expect(outcomes).toContainText(['Committed']);
    expect(inGit('prod-eu/contexts/cluster.yaml').context.ingress.domain).toBe('eu.example.org');
  });

  await test.step('upgrades the operator across the fleet', async () => {
    await keys.activate(link('Catalog'));
    await keys.activate(link(/uptime operator/i));
    await keys.activate(button('Publish'));
    await expect(page.getByText('Awaits review')).toBeHidden();
    await keys.openTab(/Where it runs/);
    await keys.activate(button('Choose all that are behind'));
    await keys.activate(button('Upgrade 2 Releases'));
    // kubectl made the Release on staging, so applying takes its tag from another manager.
    await keys.activate(page.getByRole('checkbox', { name: 'I accept this' }), 'Space');
    await keys.activate(button('Deliver to 2 clusters'));
    await expect(outcomes).toContainText(['Committed', 'Applied']);
    expect(inGit('prod-eu/releases/monitoring/uptime-operator.yaml').package.tag).toBe('1.1.0-p01');
    expect((await inCluster('releases', 'monitoring', 'uptime-operator')).package.tag).toBe('1.1.0-p01');
  });

  await test.step('the team gets what was published, and no more', async () => {
    await portal.signIn(page, 'developer', '/catalog');
    await expect(page.getByRole('list', { name: 'Packages' }).getByRole('link')).toHaveText([
      'Web application',
      'Uptime operator',
    ]);
    const read = async (path: string) =>
      (await page.request.get(`${portal.url}${path}?repository=${registry.host}/packages/webapp&tag=1.0.0-p02`)).json();
    expect((await read('/api/package')).clusters).toEqual(['dev', 'staging']);
    expect((await read('/api/package/version')).presets).toEqual([
      { name: 'Highly available', parameters: { replicas: 3 } },
    ]);
  });

  await test.step('ends the session of someone who leaves', async () => {
    const cookie = (await page.context().cookies()).map(({ name, value }) => `${name}=${value}`).join('; ');
    const statusOfSession = async () => (await fetch(`${portal.url}/api/session`, { headers: { cookie } })).status;
    await portal.signIn(page, 'lead', '/access');
    await keys.write(field('Their id or address'), 'developer');
    expect(await statusOfSession()).toBe(200);
    await keys.press('Enter');
    await expect(page.getByText('developer has no session or token left')).toBeVisible();
    expect(await statusOfSession()).toBe(401);
  });

  expect(keys.soughtFromNowhere, 'where the focus was lost').toEqual([]);
});
