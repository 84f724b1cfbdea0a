import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createDatabase } from '@slipway/testbed/postgres';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { pino } from 'pino';
import { stringify } from 'yaml';
import { startServer } from '../dist/index.js';

export const adminToken = 'a-token-for-tests';

export type Client = ReturnType<typeof client>;
export type Portal = Awaited<ReturnType<typeof startPortal>>;

export function client(url: () => string, identity: Record<string, string>) {
  const call = async (method: string, path: string, body?: unknown, headers = {}) => {
    const type = body === undefined ? undefined : { 'content-type': 'application/json' };
    const init = { method, body: JSON.stringify(body), headers: { ...identity, ...type, ...headers } };
    const response = await fetch(new URL(path, url()), { ...init, redirect: 'manual' });
    const text = await response.text();
    const json = response.headers.get('content-type')?.includes('json') ? JSON.parse(text) : undefined;
    return { status: response.status, headers: response.headers, text, body: json };
  };
  return {
    call,
    /** Collects a streamed reply as it arrives. */
    async stream(path: string) {
      const { body } = await fetch(new URL(path, url()), { headers: identity });
      const seen = { text: '', ended: Promise.resolve() };
      seen.ended = body!
        .pipeThrough(new TextDecoderStream())
        .pipeTo(new WritableStream({ write: (chunk) => void (seen.text += chunk) }));
      return seen;
    },
    get: (path: string) => call('GET', path),
    post: (path: string, body?: unknown, headers = {}) => call('POST', path, body, headers),
  };
}

/**
 * Starts the built server with this slipway.yaml, or on the sample workspace without one. Its database is embedded,
 * or real PostgreSQL in the `full` project.
 */
export async function startPortal(settings?: object, folder = scratchFolder('portal')) {
  const postgres = process.env.SLIPWAY_TEST_DATABASE === 'postgres' ? process.env.SLIPWAY_TEST_POSTGRES! : undefined;
  const logged: string[] = [];
  const configFile = join(folder, 'slipway.yaml');
  if (settings) writeFileSync(configFile, stringify(settings));
  const options = {
    configFile: settings && configFile,
    dataDir: join(folder, 'data'),
    port: 0,
    adminToken,
    databaseUrl: postgres && createDatabase(postgres),
    log: pino({}, { write: (line) => void logged.push(line) }),
  };
  let server = await startServer(options);
  const url = () => server.url;

  return {
    folder,
    options,
    logged,
    get server() {
      return server;
    },
    nobody: client(url, {}),
    admin: client(url, { authorization: `Bearer ${adminToken}` }),
    /** Uses this user's printed link, so once for each user and start. */
    async signIn(userId: string) {
      const link = server.links.items.find(({ user }) => user.id === userId)!;
      const cookie = (await fetch(link.url, { redirect: 'manual' })).headers.getSetCookie()[0]!.split(';')[0]!;
      return client(url, { cookie, 'x-slipway': '1' });
    },
    /** Stops the server, runs `meanwhile`, and starts it on the same data. */
    async restart(meanwhile?: () => unknown) {
      await server.close();
      await meanwhile?.();
      server = await startServer(options);
    },
    async stop() {
      await server.close();
      await removeFolder(folder);
    },
  };
}
