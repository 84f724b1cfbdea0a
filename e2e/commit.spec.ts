import { editorOn, prefix } from './editor.js';
import { expect, expectAccessible, test } from './portal.js';

const image = 'nginxinc/nginx-unprivileged:1.27-alpine';

test('the preview follows each field, and a commit holds only what was set', async ({ page, sample }) => {
  const editor = editorOn(page);
  await sample.signIn(page, 'developer', `/releases/new?repository=${prefix}/webapp`);
  await editor.choose('Cluster', 'dev');
  await editor.choose('Namespace', 'shop');
  await editor.field('Name').fill('storefront');
  await expect(editor.field('Name')).toHaveAccessibleDescription(/The name storefront is taken/);
  await expect(editor.findings).not.toContainText('`base`');
  await editor.field('Name').fill('gift-cards');
  await expect(editor.preview).toContainText('Still to fill in: image');
  await editor.field('Image').focus();
  await editor.field('Name').focus();
  await editor.findings.getByRole('button', { name: 'Go to image' }).click();
  await expect(editor.field('Image')).toBeFocused();
  await page.keyboard.type(image);
  await editor.field('Public').press('Space');
  await editor.field('Host name').fill('gifts');
  await editor.preview.getByRole('button', { name: 'Ingress gift-cards' }).click();
  await expect(editor.preview).toContainText('gifts.dev.example.com');
  await editor.field('Host name').fill('cards');
  await expect(editor.preview.locator('.cm-changed').first()).toContainText('cards.dev.example.com');

  await editor.field('Replicas').fill('many');
  await expect(editor.field('Replicas')).toHaveAccessibleDescription(/must be a whole number/);
  await expect(editor.preview.locator('[data-stale]')).toContainText('cards.dev.example.com');
  await editor.button('Reset Replicas').click();
  await expect(editor.preview.locator('[data-stale]')).toHaveCount(0);
  await expectAccessible(page);
  await editor.tab('Context');
  await expect(editor.preview.getByRole('row', { name: /ingress\.domain/ })).toContainText('contexts:cluster');

  await editor.button('Review').click();
  await expect(page.getByRole('figure', { name: 'Changes to Release YAML' })).toContainText('host: cards');
  await page.getByLabel('Message').fill('Sell gift cards');
  await editor.button('Commit to dev').click();
  await expect(page.getByRole('list', { name: 'Outcomes' })).toContainText('Committed');

  expect(sample.git('log', '-1', '--format=%an: %s', 'main')).toBe('Sample developer: Sell gift cards\n');
  const file = sample.git('show', '--name-only', '--format=', 'main').trim();
  const committed = sample.git('show', `main:${file}`);
  expect(committed).toContain(`  parameters:\n    image: ${image}\n    public: true\n    host: cards\n`);
  expect(committed).not.toContain('replicas');

  await page.getByRole('link', { name: 'Open the Release' }).click();
  await page.getByRole('link', { name: 'Edit', exact: true }).click();
  await expect(editor.field('Host name')).toHaveValue('cards');
  await expect(editor.button('Review')).toBeDisabled();
  await editor.field('Replicas').fill('3');
  await expect(editor.preview.getByRole('figure', { name: 'Changes to Deployment gift-cards' })).toContainText(
    'replicas: 3',
  );
  await editor.button('Review').click();
  await editor.button('Commit to dev').click();
  await expect(page.getByRole('list', { name: 'Outcomes' })).toContainText('Committed');
  expect(sample.git('show', `main:${file}`)).toBe(`${committed}    replicas: 3\n`);
});

test('a draft survives a reload, an expired session and a link, and its secret is in none of them', async ({
  page,
  sample,
}) => {
  const editor = editorOn(page);
  await sample.signIn(page, 'developer', `/releases/new?repository=${prefix}/postgres&cluster=dev&namespace=shop`);
  await editor.field('Name').fill('drafted-db');
  await editor.choose('Credentials', 'Typed here');
  await editor.button('Generate Password').click();
  const password = await editor.field('Password').inputValue();
  expect(password).toHaveLength(32);

  await page.context().clearCookies();
  await editor.field('Database name').fill('drafts');
  await expect(editor.form).toBeHidden();
  const otherTab = await page.context().newPage();
  await sample.signIn(otherTab, 'developer');
  await otherTab.close();
  await page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))");
  await expect(editor.field('Password')).toHaveValue(password);

  await editor.button('Share').click();
  const link = await page.getByLabel('Link to the draft').inputValue();
  const shared = decodeURIComponent(link);
  await page.reload();
  await expect(editor.field('Database name')).toHaveValue('drafts');
  await expect(editor.form).toContainText('enter again: auth.password');
  await expect(editor.field('Password')).toHaveValue('');
  const stored = await page.evaluate<string>('JSON.stringify([localStorage, sessionStorage])');
  for (const kept of [shared, stored]) {
    expect(kept).toContain('drafted-db');
    expect(kept).not.toContain(password);
  }

  await editor.button('Discard it').click();
  await expect(editor.field('Name')).toHaveValue('postgres');
  await page.evaluate(`location.hash = '${new URL(link).hash}'`);
  await expect(editor.field('Name')).toHaveValue('drafted-db');
  await sample.signIn(page, 'platform');
  await page.goto(link);
  await expect(editor.field('Name')).toHaveValue('drafted-db');
  await page.setViewportSize({ width: 390, height: 800 });
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
});

test('a conflict shows both versions, and the draft is made again on the current one', async ({ page, sample }) => {
  const editor = editorOn(page);
  const path = '/releases/dev/shop/help-center';
  await sample.signIn(page, 'developer', `${path}/edit`);
  await editor.field('Replicas').fill('4');

  const { manifest, revision } = await sample.api(`/api${path}`);
  const theirs = manifest.replace('Help pages', 'Answers');
  await editor.button('Review').click();
  await expect(editor.button('Commit to dev')).toBeEnabled();
  await sample.api('/api/changes', {
    edits: [{ cluster: 'dev', manifest: theirs, base: revision }],
    message: 'Reword',
  });
  await editor.button('Commit to dev').click();

  await expect(page.getByRole('textbox', { name: 'The current version' })).toContainText('Answers');
  await expect(page.getByRole('textbox', { name: 'Your version' })).toContainText('Help pages');
  await editor.button('Make my changes to the current version').click();
  await editor.button('Commit to dev').click();
  await expect(page.getByRole('list', { name: 'Outcomes' })).toContainText('Committed');
  expect((await sample.api(`/api${path}`)).manifest).toBe(`${theirs}    replicas: 4\n`);
});

test('a Change whose answer was lost is sent again, and lands once', async ({ page, sample }) => {
  const editor = editorOn(page);
  await sample.signIn(page, 'developer', `/releases/new?repository=${prefix}/webapp&cluster=dev&namespace=shop`);
  await editor.field('Name').fill('sent-twice');
  await editor.field('Image').fill(image);
  await editor.button('Review').click();
  await page.route('**/api/changes', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await editor.button('Commit to dev').click();
  await expect(page.getByRole('alert')).toContainText('Slipway cannot be reached');
  await editor.button('Commit to dev').click();
  await expect(page.getByRole('list', { name: 'Outcomes' })).toContainText('Committed');
  expect(sample.git('log', '--format=%s', '--grep=sent-twice', 'main').trim().split('\n')).toHaveLength(1);
});
