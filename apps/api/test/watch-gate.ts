import { readFileSync, writeFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { request } from 'node:https';
import type { AddressInfo } from 'node:net';
import { parse, stringify } from 'yaml';

/** A proxy before a test's API server that records the calls for Releases, and can keep their watch away for a while. */
export async function startWatchGate(kubeconfig: string, file: string) {
  const { clusters, users } = parse(readFileSync(kubeconfig, 'utf8'));
  const { server: upstream, 'certificate-authority': authority } = clusters[0].cluster;
  const authorization = `Bearer ${users.find(({ name }) => name === 'slipway').user.token}`;
  const watches = new Set<ServerResponse>();
  const calls: { what: 'list' | 'watch' | '410'; time: number }[] = [];
  let opened = Promise.resolve();

  const forward = async ({ url = '', headers }: IncomingMessage, response: ServerResponse) => {
    const isReleases = url.includes('/releases?');
    const isWatch = isReleases && url.includes('watch=true');
    if (isWatch) await opened;
    if (isReleases) calls.push({ what: isWatch ? 'watch' : 'list', time: Date.now() });
    const options = { ca: readFileSync(authority), headers: { accept: headers.accept, authorization } };
    const forwarded = request(upstream + url, options, (reply) => {
      response.writeHead(reply.statusCode!, { 'content-type': reply.headers['content-type'] }).flushHeaders();
      if (isWatch) watches.add(response);
      reply.on('error', () => response.destroy()).on('end', () => response.end());
      reply.on('data', (chunk) => {
        if (isWatch && String(chunk).includes('"code":410')) calls.push({ what: '410', time: Date.now() });
        if (!response.writableEnded) response.write(chunk);
      });
    });
    forwarded.on('error', () => response.destroy()).end();
    response.on('close', () => {
      watches.delete(response);
      forwarded.destroy();
    });
  };
  const server = createServer((incoming, response) => void forward(incoming, response));
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const cluster = {
    server: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    'insecure-skip-tls-verify': true,
  };
  const context = { cluster: 'gate', user: 'none' };
  writeFileSync(
    file,
    stringify({
      'current-context': 'gate',
      clusters: [{ name: 'gate', cluster }],
      users: [{ name: 'none', user: {} }],
      contexts: [{ name: 'gate', context }],
    }),
  );
  return {
    calls,
    watches,
    /** Ends the watch as the server does at its timeout, and holds the next one back until `meanwhile` is done. */
    async interrupt(meanwhile: () => Promise<unknown>) {
      let open = () => {};
      opened = new Promise((resolve) => (open = resolve));
      for (const watch of watches) watch.end();
      await meanwhile().finally(open);
    },
    stop: () => server.close().closeAllConnections(),
  };
}
