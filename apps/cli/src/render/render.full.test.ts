import { startRegistry } from '@slipway/testbed/registry';
import { expect, onTestFinished, test } from 'vitest';
import { files, kubocd, workspace } from '../../test/render-workspace.js';

test('with no file, the Package comes from the registry that the Config redirects to', async () => {
  const registry = await startRegistry();
  onTestFinished(() => registry.stop());
  const config = kubocd(
    'Config',
    'main',
    'kubocd',
    `  packageRedirects: [{ oldPrefix: registry.example.com, newPrefix: "${registry.host}" }]`,
  );
  const { slipway } = workspace({ 'cluster.yaml': `${files['cluster.yaml']}---\n${config}` });
  const render = 'render release.yaml --cluster cluster.yaml';

  expect(slipway(render)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining(`Cannot get the Package ${registry.host}/packages/app:1.0.0`),
  });
  expect(slipway(`pack package.yaml --push ${registry.host}/packages`).status).toBe(0);
  expect(slipway(render)).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('url: https://shop.example.com'),
  });
});
