import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { expect, onTestFinished, test } from 'vitest';
import { KubeApi } from './kube-api.js';

test.each(['/before-the-reply', '/within-the-reply'])('a server that hangs %s is given up', async (path) => {
  const server = createServer(({ url }, response) => url === '/within-the-reply' && response.write('{')).listen(
    0,
    '127.0.0.1',
  );
  await once(server, 'listening');
  const folder = scratchFolder('kubeconfig');
  onTestFinished(() => {
    server.close().closeAllConnections();
    return removeFolder(folder);
  });
  const cluster = {
    server: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    'insecure-skip-tls-verify': true,
  };
  const kubeconfig = {
    clusters: [{ name: 'slow', cluster }],
    contexts: [{ name: 'slow', context: { cluster: 'slow' } }],
  };
  const file = join(folder, 'kubeconfig');
  writeFileSync(file, JSON.stringify(kubeconfig));

  const api = await KubeApi.open({ file, context: 'slow' });
  await expect(api.call(path, { timeLimit: 300 })).rejects.toThrow('did not answer: it took too long');
});
