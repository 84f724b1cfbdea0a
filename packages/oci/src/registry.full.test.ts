import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { connect, type AddressInfo } from 'node:net';
import { join } from 'node:path';
import { MockRegistry } from '@slipway/testbed/mock-registry';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { startRegistry } from '@slipway/testbed/registry';
import { robot, startSecuredRegistry, type SecuredRegistry } from '@slipway/testbed/secured-registry';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { contentOf, imageManifestType, Registry, type RegistryOptions } from './index.js';

const blob = contentOf(Buffer.from('{"name":"web"}'));
const config = { mediaType: 'application/vnd.example+json', digest: blob.digest, size: blob.bytes.length };
const manifest = contentOf(
  Buffer.from(JSON.stringify({ schemaVersion: 2, mediaType: imageManifestType, config, layers: [] })),
);
const artifact = { manifest, blobs: [blob] };
const credentials = async () => robot;

test('signs in with a password, pages the catalog, and follows a blob to its storage without the password', async () => {
  const folder = scratchFolder('basic');
  const storage = await MockRegistry.start();
  storage.intercept = ({ url }) => ({ body: readFileSync(join(folder, url.pathname)) });
  writeFileSync(join(folder, 'htpasswd'), 'robot:$2b$04$gdFsb1E7a/Zqfzd6tiJoxO/giCi4f39CQg.aJSH9L68OnQNBJ32Yu\n');
  const server = await startRegistry({
    storage: { filesystem: { rootdirectory: folder } },
    auth: { htpasswd: { realm: 'tests', path: join(folder, 'htpasswd') } },
    catalog: { maxentries: 2 },
    middleware: { storage: [{ name: 'redirect', options: { baseurl: `http://${storage.host}` } }] },
  });
  onTestFinished(async () => {
    await Promise.all([server.stop(), storage.stop()]);
    await removeFolder(folder);
  });
  const { host } = server;
  const local = { plainHttp: true, allowPrivate: true };
  const registry = new Registry(host, { ...local, credentials });
  const repositories = ['a', 'b', 'c', 'd', 'e/f'].map((name) => `${host}/team/${name}`);
  for (const repository of repositories) await registry.push(repository, '1.0.0', artifact);

  expect(await registry.listRepositories(`${host}/team`)).toEqual(repositories);
  expect(await registry.digestOf(`${host}/team/a`, '1.0.0')).toBe(manifest.digest);
  expect(await registry.blob(`${host}/team/a`, config)).toEqual(blob.bytes);
  expect(storage.requests.map(({ authorization }) => authorization)).toEqual([undefined]);
  await expect(registry.listTags(`${host}/team/absent`)).rejects.toMatchObject({ failure: 'missing' });
  await expect(new Registry(host, local).listTags(`${host}/team/a`)).rejects.toThrow(/401.*No credentials/);
});

describe('behind a private CA and a token service', () => {
  let secured: SecuredRegistry;
  let repository: string;
  const client = (options: RegistryOptions = {}) =>
    new Registry(secured.host, {
      allowPrivate: true,
      ca: readFileSync(secured.caFile, 'utf8'),
      authOrigin: secured.authOrigin,
      credentials,
      ...options,
    });

  beforeAll(async () => {
    secured = await startSecuredRegistry();
    repository = `${secured.host}/team/web`;
    await client().push(repository, '1.0.0', artifact);
  });
  afterAll(() => secured.stop());

  test('takes one token for each scope', async () => {
    const registry = client();
    expect(await registry.listTags(repository)).toEqual(['1.0.0']);
    expect(await registry.manifest(repository, '1.0.0')).toEqual(manifest);
    expect(secured.scopes).toEqual(['repository:team/web:pull,push', 'repository:team/web:pull']);
  });

  test('says which setting is missing', async () => {
    await expect(client({ ca: undefined }).listTags(repository)).rejects.toThrow('a private CA has to be configured');
    await expect(client({ authOrigin: undefined }).listTags(repository)).rejects.toThrow(
      `if ${secured.authOrigin} is right`,
    );
  });

  test('goes through a proxy', async () => {
    const tunnels = new Set<string>();
    const proxy = createServer().on('connect', ({ url = '' }, socket) => {
      tunnels.add(url);
      const onward = connect(Number(url.split(':')[1]), '127.0.0.1', () => socket.write('HTTP/1.1 200 OK\r\n\r\n'));
      socket.pipe(onward).pipe(socket);
      onTestFinished(() => [socket, onward].forEach((each) => each.destroy()));
    });
    await once(proxy.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void proxy.close());
    const registry = client({ proxy: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}` });
    expect(await registry.listTags(repository)).toEqual(['1.0.0']);
    expect([...tunnels]).toEqual([secured.host, new URL(secured.authOrigin).host]);
  });
});
