import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { AxeBuilder } from '@axe-core/playwright';
import { test as base, expect, type Page } from '@playwright/test';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { startSlipway } from '@slipway/testbed/slipway';
import { stringify } from 'yaml';

export { expect };

export type Portal = Awaited<ReturnType<typeof startPortal>>;

/** Runs the built `slipway serve` on a new data folder, with these settings or else on the sample workspace. */
export async function startPortal(settings?: object, env: Record<string, string> = {}, cli?: string) {
  const folder = scratchFolder('e2e');
  const dataDir = join(folder, 'data');
  const configFile = settings && join(folder, 'slipway.yaml');
  if (configFile) writeFileSync(configFile, stringify(settings));
  const server = await startSlipway({ dataDir, configFile, env, cli });
  const { url, adminToken } = server;

  /** Calls the API with every right: GET, or POST if there is a body. */
  async function api(path: string, body?: unknown) {
    const headers = { authorization: `Bearer ${adminToken}`, 'content-type': 'application/json' };
    const response = await fetch(url + path, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
    const text = await response.text();
    expect(response.ok, `${path}: ${text}`).toBe(true);
    return JSON.parse(text);
  }

  return {
    url,
    dataDir,
    adminToken,
    api,
    output: () => server.output(),
    /** Plain git on the sample workspace's repository. */
    git: (...command: string[]) =>
      execFileSync('git', ['-C', join(dataDir, 'sample/fleet.git'), ...command], { encoding: 'utf8' }),
    /** Follows a fresh sign-in link for this user id, then opens `path`. */
    async signIn(page: Page, user: string, path = '/') {
      const { key } = JSON.parse(readFileSync(join(dataDir, 'server.json'), 'utf8'));
      const links = await api('/api/sign-in-links', { key, user });
      await page.request.get(links.items[0].url);
      await page.goto(url + path);
    },
    async stop() {
      await server.stop();
      await removeFolder(folder);
    },
  };
}

/** `sample` is one portal for all specs, so each test changes only Releases that no other test reads. */
export const test = base.extend<object, { sample: Portal }>({
  sample: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const portal = await startPortal();
      await expect(async () => {
        expect((await portal.api('/api/packages')).items).toHaveLength(5);
        const { items } = await portal.api('/api/clusters');
        expect(items.filter(({ releases }: { releases: number }) => releases > 0)).toHaveLength(4);
      }).toPass({ timeout: 60_000 });
      await provide(portal);
      await portal.stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
  page: async ({ page }, provide) => {
    const crashes: Error[] = [];
    page.on('pageerror', (error) => crashes.push(error));
    await provide(page);
    expect(crashes, 'uncaught errors in the page').toEqual([]);
  },
});

/** Fails on anything that axe rates serious or critical, and on a page wider than its window. */
export async function expectAccessible(page: Page) {
  // Slipway has no frames, so axe needs no second page in which to join their results.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ['violations'] });
  const { violations } = await axe.analyze();
  const faults = violations
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
  expect(faults, page.url()).toEqual([]);
  expect(await page.evaluate('document.documentElement.scrollWidth - innerWidth'), page.url()).toBeLessThanOrEqual(0);
}
