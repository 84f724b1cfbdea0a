import { packPackage } from '@slipway/artifact';
import type { Page } from '@playwright/test';
import { MockRegistry } from '@slipway/testbed/mock-registry';
import { TestRemote } from '@slipway/testbed/git';
import { writePackage } from '@slipway/testbed/package-folder';
import { stringify } from 'yaml';
import { expect, expectAccessible, startPortal, test, type Portal } from './portal.js';

// Curation changes what everyone sees, so these tests have a portal of their own.
test.describe.configure({ mode: 'serial' });

let registry: MockRegistry;
let remote: TestRemote;
let portal: Portal;
let repository: string;
let developer: Page;
let platform: Page;

const readme = '# Greeter\n\nSays **hello**. ![a badge](/outside.png) <script>document.title = "ran"</script>\n';

function release(name: string) {
  const spec = { package: { repository, tag: '1.0.0' } };
  return stringify({
    apiVersion: 'kubocd.kubotal.io/v1alpha1',
    kind: 'Release',
    metadata: { name, namespace: 'shop' },
    spec,
  });
}

test.beforeAll(async ({ browser }) => {
  registry = await MockRegistry.start();
  repository = `${registry.host}/packages/greeter`;
  remote = new TestRemote({ 'dev/one.yaml': release('one'), 'prod/two.yaml': release('two') });
  for (const [tag, greeting] of [
    ['1.0.0', 'hello'],
    ['1.1.0', 'ahoy'],
    ['2.0.0', 'hi'],
  ] as const) {
    const schema = { parameters: { properties: { greeting: { type: 'string', default: greeting } } } };
    const file = writePackage(remote.folder, { name: 'greeter', tag, schema }, { 'README.md': readme });
    registry.publish('packages/greeter', tag, (await packPackage(file)).artifact);
  }
  portal = await startPortal({
    registries: [{ host: registry.host }],
    clusters: ['dev', 'prod'].map((name) => ({ name, labels: { env: name }, git: { url: remote.url, path: name } })),
    users: ['platform', 'developer'].map((id) => ({ id, name: `Sample ${id}` })),
    grants: [
      { role: 'platform', users: ['platform'] },
      { role: 'developer', users: ['developer'], namespaces: ['shop'] },
    ],
  });
  [platform, developer] = [await (await browser.newContext()).newPage(), await (await browser.newContext()).newPage()];
  await portal.signIn(platform, 'platform', '/catalog/sources');
  await portal.signIn(developer, 'developer', '/catalog');
});

test.afterAll(async () => {
  await Promise.all([platform.context().close(), developer.context().close(), portal.stop()]);
  await Promise.all([registry.stop(), remote.remove()]);
});

test('a Package that runs unlisted is added, waits for review, and appears once published', async () => {
  await platform.getByRole('row', { name: 'Not in the catalog' }).getByRole('button', { name: 'Add' }).click();
  await platform.getByRole('button', { name: 'Test connection' }).click();
  await expect(platform.getByText('The newest, 2.0.0, is a KuboCD Package')).toBeVisible();
  await platform.getByLabel('New Packages and versions wait for review').check();
  await platform.getByRole('button', { name: 'Add and scan' }).click();
  const publish = platform.getByRole('row', { name: 'Awaits review' }).getByRole('button', { name: 'Publish' });
  await expect(publish).toBeVisible();
  await expectAccessible(platform);

  await developer.reload();
  await expect(developer.getByText('The catalog is empty')).toBeVisible();
  await publish.click();
  await expect(platform.getByText('Nothing needs your attention')).toBeVisible();
  await developer.reload();
  await developer.getByRole('link', { name: 'greeter' }).click();
  await expect(developer.getByText('Says hello. a badge')).toBeVisible();
  await expect(developer.locator('main img, main script')).toHaveCount(0);
  await expect(developer.getByRole('tab', { name: 'Curation' })).toHaveCount(0);
});

test("curation changes the developer's catalog, form and choices", async () => {
  await platform.goto(`${portal.url}/catalog/${repository}?tab=versions`);
  await platform.getByRole('button', { name: 'Curate 2.0.0' }).click();
  await platform.getByRole('menuitem', { name: 'Blocked' }).click();
  await platform.getByLabel('Message for developers').fill('It greets too briefly.');
  await platform.getByRole('button', { name: 'Block', exact: true }).click();
  await expect(platform.getByRole('row', { name: 'It greets too briefly.' })).toBeVisible();

  await platform.getByRole('tab', { name: 'Curation' }).click();
  await platform.getByLabel('Display name').fill('Friendly greeter');
  await platform.getByLabel('Clusters that may run it').fill('env=dev');
  await expect(platform.getByText('Matches dev', { exact: true })).toBeVisible();
  await platform.getByRole('button', { name: 'Add preset' }).click();
  await platform.getByRole('dialog').getByLabel('Name').fill('Formal');
  await platform.getByRole('textbox', { name: 'Preset parameters' }).fill('greeting: good day');
  await platform.getByRole('button', { name: 'Done' }).click();
  await platform.getByRole('combobox', { name: 'Add a hint' }).click();
  await platform.getByRole('option', { name: 'greeting' }).click();
  await platform.getByRole('region', { name: 'Hint for greeting' }).getByLabel('Label').fill('What to say');
  await expect(
    platform.getByRole('region', { name: 'Preview' }).getByRole('textbox', { name: 'What to say' }),
  ).toBeVisible();
  await expectAccessible(platform);
  await platform.getByRole('button', { name: 'Save curation' }).click();
  await expect(platform.getByText('Curation saved')).toBeVisible();

  await developer.goto(`${portal.url}/catalog/${repository}?tag=2.0.0`);
  await expect(developer.getByRole('heading', { name: 'Friendly greeter' })).toBeVisible();
  await expect(developer.getByText('This version is blocked. It greets too briefly.')).toBeVisible();
  await expect(developer.getByRole('button', { name: 'Deploy' })).toBeDisabled();

  await developer.goto(`${portal.url}/catalog/${repository}`);
  await developer.getByRole('link', { name: 'Deploy' }).click();
  await expect(developer).toHaveURL(/tag=1\.1\.0/);
  await developer.getByRole('button', { name: 'Formal' }).click();
  await expect(developer.getByRole('textbox', { name: 'What to say' })).toHaveValue('good day');
});

test('chosen Releases are upgraded in one Change, where curation allows it', async () => {
  const upgradeBoth = async () => {
    await developer.goto(`${portal.url}/catalog/${repository}?tab=releases`);
    await developer.getByRole('button', { name: 'Choose all that are behind' }).click();
    await developer.getByRole('button', { name: 'Upgrade 2 Releases' }).click();
  };
  await upgradeBoth();
  await expect(developer.getByText('It is not offered on prod.').first()).toBeVisible();
  await expect(developer.getByRole('button', { name: /^Commit/ })).toBeDisabled();

  await platform.getByLabel('Clusters that may run it').clear();
  await platform.getByRole('button', { name: 'Save curation' }).click();
  await expect(platform.getByText('You have unsaved changes')).toBeHidden();
  await upgradeBoth();
  await expect(developer.getByText('The default of greeting changes')).toHaveCount(2);
  for (const box of await developer.getByLabel('I accept this').all()) await box.check();
  await developer.getByRole('button', { name: /^Commit/ }).click();
  await expect
    .poll(() => remote.file('dev/one.yaml') + remote.file('prod/two.yaml'))
    .toBe((release('one') + release('two')).replaceAll('1.0.0', '1.1.0'));
  await expect(async () => {
    const { items } = await portal.api('/api/audit?action=upgrade');
    expect(items.map(({ changeId }: { changeId: string }) => changeId)).toEqual([items[0].changeId, items[0].changeId]);
  }).toPass();
});

test('the keyboard finds a Package by its parameter, a Release and a cluster', async () => {
  for (const [text, option, path] of [
    ['greeting', 'Friendly greeter', `/catalog/${repository}`],
    ['two', 'two', '/releases/prod/shop/two'],
    ['env=dev', 'dev', '/clusters/dev'],
  ] as const) {
    await developer.keyboard.press('Control+k');
    await developer.getByRole('dialog').getByRole('combobox').fill(text);
    await expect(developer.getByRole('dialog').getByRole('option')).toHaveText([new RegExp(option)]);
    await expect(developer.getByRole('dialog').locator('[data-combobox-selected]')).toBeVisible();
    await developer.keyboard.press('Enter');
    await expect.poll(() => decodeURIComponent(developer.url())).toBe(portal.url + path);
  }
});
