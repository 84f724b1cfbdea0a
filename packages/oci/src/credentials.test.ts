import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { removeFolder, scratchFolder } from '@slipway/testbed/programs';
import { afterAll, expect, test } from 'vitest';
import { findCredentials } from './index.js';

const folder = scratchFolder('docker');
afterAll(() => removeFolder(folder));

const host = 'my-registry.example.com:5000';
const auth = Buffer.from('robot:a:b').toString('base64');

function withConfig(config: object | string, env: object = {}) {
  writeFileSync(join(folder, 'config.json'), typeof config === 'string' ? config : JSON.stringify(config));
  return { DOCKER_CONFIG: folder, PATH: folder, ...env };
}

test.each([
  [{ [host]: { auth } }, { username: 'robot', password: 'a:b' }],
  [{ [`https://${host}/v2/`]: { auth } }, { username: 'robot', password: 'a:b' }],
  [{ [host]: { username: 'u', password: 'p' } }, { username: 'u', password: 'p' }],
  [{ [host]: { auth, identitytoken: 'refresh' } }, { refreshToken: 'refresh' }],
  [{ [host]: { registrytoken: 'bearer' } }, { token: 'bearer' }],
  [{ 'my-registry.example.com': { auth } }, undefined],
])("reads Docker's auths %j", async (auths, expected) => {
  expect(await findCredentials(host, withConfig({ auths }), false)).toEqual(expected);
});

test('reads a config.json saved with a BOM and CRLF', async () => {
  const text = `\uFEFF${JSON.stringify({ auths: { [host]: { auth } } }, null, 2).replaceAll('\n', '\r\n')}`;
  expect(await findCredentials(host, withConfig(text), false)).toMatchObject({ username: 'robot' });
});

test('names a broken config.json without quoting it', async () => {
  await expect(findCredentials(host, withConfig('{"auths": hunter2'), false)).rejects.toThrow(
    /config\.json is not JSON$/,
  );
});

test("prefers KuboCD's variables for the host", async () => {
  const variables = {
    KCD_OCI_MY_REGISTRY_EXAMPLE_COM_5000_USER: 'kcd',
    KCD_OCI_MY_REGISTRY_EXAMPLE_COM_5000_SECRET: 's',
  };
  const env = withConfig({ auths: { [host]: { auth } } }, variables);
  expect(await findCredentials(host, env, false)).toEqual({ username: 'kcd', password: 's' });
});

test('keeps the variables that name no host for hosts that the operator chose', async () => {
  const env = withConfig({}, { KCD_OCI_USER: 'any', KCD_OCI_SECRET: 's' });
  expect(await findCredentials(host, env, false)).toBeUndefined();
  expect(await findCredentials(host, env, true)).toEqual({ username: 'any', password: 's' });
});

test('asks a credential helper, and is anonymous where that knows nothing', async () => {
  const script = `#!/bin/sh\nread host\n[ "$host" = "${host}" ] && echo '{"Username":"helped","Secret":"s"}'\n`;
  writeFileSync(join(folder, 'docker-credential-test'), script, { mode: 0o755 });
  const env = withConfig({ credsStore: 'test' });
  expect(await findCredentials(host, env, false)).toEqual({ username: 'helped', password: 's' });
  expect(await findCredentials('other.example.com', env, false)).toBeUndefined();
});
