import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { editorOn } from './editor.js';
import { test } from './forge.js';
import { keyboardOn } from './keyboard.js';
import { expect, expectAccessible } from './portal.js';

// By keyboard alone. The auditor looks into what the developer did.
test.describe.configure({ mode: 'serial' });

function partsOf(page: Page) {
  return {
    keys: keyboardOn(page),
    main: page.getByRole('main'),
    link: (name: string | RegExp) => page.getByRole('link', { name, exact: true }),
    button: (name: string) => page.getByRole('button', { name, exact: true }),
  };
}

test('a developer deploys, corrects a value, promotes by pull request, upgrades and rolls back', async ({
  page,
  forge,
}) => {
  const { gitea, portal } = forge;
  const { keys, main, link, button } = partsOf(page);
  const editor = editorOn(page);
  const openPullRequests = page.getByRole('region', { name: 'Open pull requests' });
  async function propose() {
    await keys.activate(button('Open pull request for prod'));
    await expect(page.getByRole('heading', { name: 'The Change is proposed' })).toBeFocused();
    await expect(main.getByRole('combobox')).toHaveCount(0);
    await keys.activate(link('Open the Release'));
    await expect(openPullRequests).toBeVisible();
  }
  async function merge(number: number) {
    await gitea.approveAndMerge('prod', number);
    await expect(openPullRequests).toBeHidden({ timeout: 40_000 });
  }

  const [name, image] = ['gift-cards', 'example.com/cards:1'];
  await portal.signIn(page, 'developer');
  await keys.activate(link('Web application'));
  await keys.activate(link('Deploy'));
  await keys.write(editor.field('Name'), name);
  await keys.write(editor.field('Image'), image);
  await keys.press('ControlOrMeta+Enter');
  await expect(page.getByRole('region', { name: 'shop/gift-cards on dev' })).toContainText('Resources: 3 added');
  await expectAccessible(page);
  await keys.activate(button('Commit to dev'));
  await expect(page.getByRole('heading', { name: 'The Change is delivered' })).toBeFocused();
  expect(keys.strokes() - name.length - image.length, 'keys of a first Release, beside its text').toBeLessThanOrEqual(
    40,
  );

  await keys.activate(link('Open the Release'));
  await keys.activate(link('Edit'));
  await keys.write(editor.field('Health path'), '/health z');
  await expect(editor.field('Health path')).toHaveAccessibleDescription(/This cannot have a space there/);
  await expect(editor.preview).toContainText('To correct in the form: healthPath.');
  await keys.press('ControlOrMeta+Enter');
  await expect(button('Commit to dev')).toBeDisabled();
  await keys.activate(button('Go to healthPath'));
  await expect(editor.field('Health path')).toBeFocused();
  await keys.write(editor.field('Health path'), '/healthz');
  await keys.press('ControlOrMeta+Enter');
  await keys.activate(button('Commit to dev'));

  await keys.activate(link('Open the Release'));
  await keys.activate(link('Promote'));
  await expect(page.getByRole('figure', { name: 'Result' })).toContainText('healthPath: /healthz');
  await keys.activate(button('Review'));
  await propose();
  await expect(main).toContainText('gift-cards is not on prod yet');
  await forge.publish('1.0.0-p02');
  await merge(1);
  const promoted = await gitea.file('prod', 'gift-cards.yaml');
  expect(promoted).toBe(await gitea.file('dev', 'shop/gift-cards.yaml'));

  await keys.activate(link('1.0.0-p02 available'));
  await expect(editor.findings).toContainText('The default of replicas changes from 1 to 2');
  await expectAccessible(page);
  await keys.activate(page.getByLabel('I accept this'), 'Space');
  await propose();
  await merge(2);
  expect(await gitea.file('prod', 'gift-cards.yaml')).toBe(promoted.replace('1.0.0-p01', '1.0.0-p02'));

  await keys.pick(button('More'), 'Roll back');
  await expect(page.getByRole('figure')).toContainText(/removed:.*1\.0\.0-p01.*added:.*1\.0\.0-p02/);
  await expectAccessible(page);
  await keys.activate(link('Roll back to this'));
  await keys.activate(page.getByLabel('I accept this'), 'Space');
  await propose();
  await gitea.approveAndMerge('prod', 3);
  expect(await gitea.file('prod', 'gift-cards.yaml')).toBe(promoted);
  expect(keys.soughtFromNowhere).toEqual([]);
});

test('an auditor finds who changed a production Release, what it was, what ran then, and exports it', async ({
  page,
  forge: { portal },
}) => {
  const { keys, main, link, button } = partsOf(page);
  async function exportAs(format: string) {
    const download = page.waitForEvent('download');
    await keys.pick(button('Export'), `As ${format}`);
    return readFileSync(await (await download).path(), 'utf8');
  }
  const entries = page.getByRole('table', { name: 'Audit trail' });

  await portal.signIn(page, 'auditor');
  await expect(link('Web application')).toBeVisible();
  await keys.activate(link('Audit'));
  await expect(entries).toBeVisible();
  await keys.choose(page.getByRole('combobox', { name: 'Cluster' }), 'prod');
  await keys.choose(page.getByRole('combobox', { name: 'Made' }), 'Directly in Git');
  await keys.write(page.getByPlaceholder('Release', { exact: true }), 'storefront');
  await expect(entries.getByRole('link')).toHaveText(['Create Release shop/storefront']);
  await keys.write(page.getByPlaceholder('Release', { exact: true }), 'gift-cards');
  await keys.choose(page.getByRole('combobox', { name: 'Made' }), 'In Slipway');
  await keys.write(page.getByLabel('Person'), 'Sample developer');
  await expect(entries.getByRole('link')).toHaveText([
    'Change Release shop/gift-cards to 1.0.0-p01',
    'Change Release shop/gift-cards to 1.0.0-p02',
    'Create Release shop/gift-cards',
  ]);
  await expectAccessible(page);
  const csv = await exportAs('CSV');
  expect(csv.match(/"Sample developer"/g)).toHaveLength(3);
  expect(csv).toContain('Upgrade gift-cards from 1.0.0-p01 to 1.0.0-p02 on prod');

  await keys.activate(button('Clear filters'));
  await keys.activate(entries.getByRole('row', { name: /#2 was merged by reviewer, approved by/ }).getByRole('link'));
  await expect(main).toContainText(/Proposed bySample developerUpgrade gift-cards/);
  await keys.activate(page.getByRole('radio', { name: 'Diff' }), 'ArrowRight');
  await expect(page.getByRole('textbox', { name: 'Before' })).toContainText('tag: 1.0.0-p01');
  await expectAccessible(page);

  await keys.activate(link('What ran just before'));
  await expect(page.getByRole('row', { name: /shop\/gift-cards/ })).toContainText(/1\.0\.0-p01.*From Git/);
  await expectAccessible(page);
  expect(JSON.parse(await exportAs('JSON'))).toMatchObject([
    { cluster: 'prod', name: 'gift-cards', tag: '1.0.0-p01', evidence: 'git' },
    { cluster: 'prod', name: 'storefront' },
  ]);
  await keys.activate(button('shop/gift-cards'));
  await expect(page.getByRole('dialog')).toContainText('healthPath: /healthz');
  await keys.press('Escape');
  await expect(button('shop/gift-cards')).toBeFocused();

  await keys.tabTo(page.getByRole('combobox', { name: 'Cluster' }));
  await keys.press('Tab');
  await keys.type('01012020');
  await expect(page.getByText('No Release is known for that time')).toBeVisible();
  expect(keys.soughtFromNowhere).toEqual([]);
});
