import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { expect, startPortal, test } from './portal.js';

const root = fileURLToPath(new URL('..', import.meta.url));
const folder = scratchFolder('installed');
test.afterAll(() => removeFolder(folder));

// The outer npm's settings would point these commands back at the checkout.
const env = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^npm_(config_(local_)?prefix|config_user_agent|package|lifecycle)/i.test(name),
  ),
);
const npm = (cwd: string, ...args: string[]) =>
  execFileSync('npm', args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

const sources = {
  'a tarball': () =>
    join(folder, npm(root, 'pack', '--silent', '--pack-destination', folder).trim().split('\n').at(-1)!),
  'a Git URL': () => `git+file://${root}`,
};

for (const [name, source] of Object.entries(sources)) {
  test(`installed from ${name}, slipway serve takes a Release from the catalog to a commit`, async ({ page }) => {
    test.setTimeout(600_000);
    const project = join(folder, name.replaceAll(' ', '-'));
    mkdirSync(project);
    writeFileSync(join(project, 'package.json'), '{}');
    npm(project, 'install', '--prefer-offline', source());

    const portal = await startPortal(undefined, {}, join(project, 'node_modules/.bin/slipway'));
    try {
      const manifest = `apiVersion: kubocd.kubotal.io/v1alpha1
kind: Release
metadata: { name: installed, namespace: shop }
spec:
  package: { repository: registry.example.com/packages/webapp, tag: 1.0.0-p02 }
  parameters: { image: 'example.com/app:1' }
`;
      await portal.api('/api/changes', {
        edits: [{ cluster: 'dev', manifest }],
        message: 'From the installed command',
      });
      expect(portal.git('log', '-1', '--format=%s')).toBe('From the installed command\n');
      await portal.signIn(page, 'developer', '/releases/dev/shop/installed/edit');
      await page.getByRole('tab', { name: 'Manifests' }).click();
      await expect(page.getByText('Deployment').first()).toBeVisible();
    } finally {
      await portal.stop();
    }
  });
}
