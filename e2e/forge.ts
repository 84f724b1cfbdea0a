import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { packToLayout } from '@slipway/artifact';
import { webappSettings } from '@slipway/testbed/git';
import { TestGitea } from '@slipway/testbed/gitea';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { prefix } from './editor.js';
import { test as base, expect, startPortal } from './portal.js';

export const storefront = `apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata:
  name: storefront
  namespace: shop
spec:
  package:
    repository: ${prefix}/webapp
    tag: 1.0.0-p01
  parameters:
    image: example.com/storefront:1.0 # built nightly
`;

/** Each cluster has the repository of its name. */
const routes = {
  dev: { delivery: ['commit'] },
  prod: { delivery: ['pull-request'] },
  protected: { delivery: ['commit', 'pull-request'] },
  strict: { delivery: ['pull-request'], breakGlass: ['commit'] },
};

async function startForge() {
  const gitea = await TestGitea.start();
  const clusters = [];
  for (const [name, allowed] of Object.entries(routes)) {
    const files = { 'settings.yaml': webappSettings, ...(name !== 'dev' && { 'storefront.yaml': storefront }) };
    const { url } = await gitea.createRepository(name, files);
    clusters.push({ name, git: { url, token: { env: 'FLEET_TOKEN' }, forge: { kind: 'gitea' } }, ...allowed });
  }
  for (const name of ['prod', 'protected']) {
    await gitea.api('POST', `/repos/slipway/${name}/branch_protections`, { rule_name: 'main', required_approvals: 1 });
  }
  const layout = join(scratchFolder('forge'), 'layout');
  const pack = (tag: string) =>
    packToLayout(fileURLToPath(new URL(`../examples/packages/webapp/${tag}.yaml`, import.meta.url)), layout);
  await pack('1.0.0-p01');
  const portal = await startPortal(
    {
      catalog: [{ prefix, layout }],
      clusters,
      users: [
        { id: 'platform', name: 'Sample platform engineer' },
        { id: 'developer', name: 'Sample developer' },
        { id: 'auditor', name: 'Sample auditor' },
      ],
      grants: [
        { role: 'platform', users: ['platform'] },
        { role: 'developer', users: ['developer'], namespaces: ['shop'] },
        { role: 'viewer', users: ['auditor'] },
      ],
    },
    { FLEET_TOKEN: gitea.tokens.slipway },
  );
  await expect(async () => {
    expect((await portal.api('/api/packages')).items).toHaveLength(1);
    expect((await portal.api('/api/releases')).items).toHaveLength(3);
    expect((await portal.api('/api/clusters/dev')).connections).toMatchObject([{ state: 'ok' }]);
  }).toPass({ timeout: 60_000 });

  return {
    gitea,
    portal,
    /** Adds a version of the sample `webapp` to the catalog. */
    async publish(tag: string) {
      await pack(tag);
      const [source] = (await portal.api('/api/catalog/sources')).items;
      await portal.api(`/api/catalog/sources/${encodeURIComponent(source.id)}/scan`, {});
      await expect.poll(async () => (await portal.api('/api/packages')).items[0].defaultTag).toBe(tag);
    },
    async stop() {
      await portal.stop();
      await Promise.all([gitea.stop(), removeFolder(join(layout, '..'))]);
    },
  };
}

/** `forge` is one Gitea and one portal for all specs, so each test keeps to clusters of its own. */
export const test = base.extend<object, { forge: Awaited<ReturnType<typeof startForge>> }>({
  forge: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, provide) => {
      const forge = await startForge();
      await provide(forge);
      await forge.stop();
    },
    { scope: 'worker', timeout: 180_000 },
  ],
});
