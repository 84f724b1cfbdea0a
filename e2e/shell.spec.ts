import { gzipSync } from 'node:zlib';
import { expect, expectAccessible, test } from './portal.js';

test('without a session the URL is kept, and the page opens after a sign-in in another tab', async ({
  page,
  context,
  sample,
}) => {
  await page.goto(`${sample.url}/releases?cluster=dev&tag=1.0.0-p02`);
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
  await expectAccessible(page);

  await sample.signIn(await context.newPage(), 'viewer');
  await page.getByRole('button', { name: 'I have signed in' }).click();
  await expect(page.getByRole('link', { name: 'storefront', exact: true })).toBeVisible();
  await expect(page.getByRole('link', { name: 'traefik' })).toHaveCount(0);

  await page.getByRole('button', { name: 'Sign out' }).click();
  await expect(page.getByRole('heading', { name: 'Sign in' })).toBeVisible();
});

test("the catalog's first load is under 250 kB of gzipped JavaScript, all from Slipway", async ({ page, sample }) => {
  const scripts: Promise<Buffer>[] = [];
  const origins = new Set<string>();
  page.on('response', (response) => {
    origins.add(new URL(response.url()).origin);
    if (response.url().endsWith('.js')) scripts.push(response.body());
  });
  await sample.signIn(page, 'developer');
  await expect(page.getByRole('link', { name: /Web application/ })).toBeVisible();
  const size = (await Promise.all(scripts)).reduce((sum, script) => sum + gzipSync(script).length, 0);
  expect(size).toBeGreaterThan(0);
  expect(size).toBeLessThan(250_000);
  expect([...origins]).toEqual([sample.url]);
});

test('a viewer is offered no action, and a hidden Release looks missing', async ({ page, sample }) => {
  await sample.signIn(page, 'viewer', '/releases/prod-us/payments/checkout-api');
  await expect(page.getByText('1.0.0-p02 available')).toBeVisible();
  await expect(page.getByRole('link', { name: /Edit|Promote|available/ })).toHaveCount(0);
  await expect(page.getByRole('button', { name: 'More' })).toHaveCount(0);

  await sample.signIn(page, 'developer', '/releases/dev/ingress/traefik');
  await expect(page.getByRole('alert')).toContainText('does not exist, or you have no grant');
});

test('the longest names fit a narrow window', async ({ page, sample }) => {
  const name = 'a'.repeat(63);
  await page.setViewportSize({ width: 390, height: 800 });
  await sample.signIn(page, 'developer', `/releases/${name}/${name}/${name}/edit`);
  await expect(page.getByRole('heading', { name: `Edit ${name}` })).toBeVisible();
  await expect(page.getByRole('alert')).toContainText('does not exist');
  await expectAccessible(page);
});

for (const [colorScheme, width] of [
  ['light', 1280],
  ['dark', 390],
] as const) {
  test(`the main pages work by keyboard and pass axe, ${colorScheme} at ${width} px`, async ({ page, sample }) => {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 800 });
    await sample.signIn(page, 'platform', '/releases/dev/shop/storefront');
    await expect(page.getByRole('table', { name: 'On other clusters' })).toBeVisible();
    await expectAccessible(page);

    for (const section of ['Releases', 'Matrix', 'Clusters', 'Audit']) {
      if (width < 768) await page.getByRole('button', { name: 'Menu' }).press('Enter');
      await page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: section }).press('Enter');
      await expect(page.getByRole('heading', { name: section, level: 1 })).toBeVisible();
      await expect(page.getByRole('table').first()).toBeVisible();
      await expectAccessible(page);
    }
  });
}
