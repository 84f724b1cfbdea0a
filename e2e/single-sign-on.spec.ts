import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import type { Page } from '@playwright/test';
import { oidcClient, startProvider, type TestProvider } from '@slipway/testbed/oidc';
import { freePort, removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { expect, expectAccessible, type Portal, startPortal, test } from './portal.js';

const folder = scratchFolder('sso');
let portal: Portal;
let provider: TestProvider;

test.beforeAll(async () => {
  const issuer = `http://127.0.0.1:${await freePort()}`;
  execFileSync('git', ['init', '--bare', '-q', join(folder, 'fleet.git')]);
  portal = await startPortal(
    {
      oidc: { issuer, clientId: oidcClient.id, clientSecret: { env: 'OIDC_SECRET' } },
      clusters: [{ name: 'dev', git: { url: join(folder, 'fleet.git') } }],
      grants: [
        { role: 'developer', groups: ['shop'], namespaces: ['shop'] },
        { role: 'platform', users: ['lead@example.com'] },
      ],
    },
    { OIDC_SECRET: oidcClient.secret },
  );
  provider = await startProvider(issuer, `${portal.url}/api/sign-in/oidc/callback`, {
    developer: { name: 'Shop developer', groups: ['shop'] },
    lead: { name: 'Platform lead', email: 'lead@example.com', email_verified: true },
    claimant: { name: 'Unverified', email: 'lead@example.com', email_verified: false },
  });
});
test.afterAll(() => Promise.all([portal.stop(), provider.stop(), removeFolder(folder)]));
test.afterEach(() => void (provider.tampering = {}));

async function signIn(page: Page, login: string, path = '/') {
  await page.goto(portal.url + path);
  await page.getByRole('link', { name: 'Sign in with your company account' }).click();
  await page.getByLabel('Login').fill(login);
  await page.getByRole('button', { name: 'Continue' }).click();
  await page.waitForURL(`${portal.url}/**`);
}

const session = async (page: Page) => (await page.request.get(`${portal.url}/api/session`)).json();

test('a group gets its grant, returns to the page it asked for, and makes a token', async ({ page }) => {
  expect(portal.output()).not.toContain('sign-in?token');
  await signIn(page, 'developer', '/access');
  await expect(page.getByRole('heading', { name: 'Access', level: 1 })).toBeVisible();
  expect(await session(page)).toMatchObject({ role: 'developer', user: { name: 'Shop developer' } });

  await page.getByLabel('Name').fill('laptop');
  await page.getByRole('button', { name: 'Create token' }).click();
  const token = await page.getByText(/^slipway_/).innerText();
  const status = async () =>
    (await fetch(`${portal.url}/api/releases`, { headers: { authorization: `Bearer ${token}` } })).status;
  expect(await status()).toBe(200);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Revoke laptop' }).click();
  await expect.poll(status).toBe(401);
});

test('an address gets its grant only when the provider has verified it', async ({ page }) => {
  await signIn(page, 'claimant');
  expect((await session(page)).role).toBeNull();
  await page.context().clearCookies();
  await signIn(page, 'lead', '/access');
  await expect(page.getByRole('row', { name: /lead@example.com.*platform.*Platform lead/ })).toBeVisible();
});

const refusals = [
  ['another audience', { aud: 'another-client' }, '"aud"'],
  ['another issuer', { iss: 'https://example.com' }, '"iss"'],
  ['an empty subject', { sub: '' }, 'the subject is empty'],
] as const;

for (const [name, claims, logged] of refusals) {
  test(`an ID token with ${name} is refused`, async ({ page }) => {
    provider.tampering = claims;
    await signIn(page, 'developer');
    await expect(page.getByText('was not accepted')).toBeVisible();
    expect((await session(page)).status).toBe(401);
    expect(portal.output().replaceAll('\\', '')).toContain(logged);
  });
}

test('an answer with another state is refused', async ({ page }) => {
  const begun = await page.request.get(`${portal.url}/api/sign-in/oidc`, { maxRedirects: 0 });
  await page.goto(begun.headers().location!.replace(/state=[^&]+/, 'state=another'));
  await page.getByLabel('Login').fill('developer');
  await page.getByRole('button', { name: 'Continue' }).click();
  await expect(page.getByText('was not accepted')).toBeVisible();
  expect((await session(page)).status).toBe(401);
  expect(portal.output().replaceAll('\\', '')).toContain('"state"');
});
