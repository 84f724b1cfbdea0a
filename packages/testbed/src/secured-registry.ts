import { execFileSync } from 'node:child_process';
import { randomUUID, sign, X509Certificate } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:https';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import { program, removeFolder, scratchFolder } from './programs.js';
import { startRegistry, type TestRegistry } from './registry.js';

export const robot = { username: 'robot', password: 'a-test-password' };

export interface SecuredRegistry extends TestRegistry {
  caFile: string;
  authOrigin: string;
  /** The scope of each token that was asked for. */
  scopes: string[];
}

/**
 * The reference registry as companies run it: behind a private CA, with a token service on another origin.
 * `robot` may pull and push every repository but, as on Harbor, not list them.
 */
export async function startSecuredRegistry(): Promise<SecuredRegistry> {
  const folder = scratchFolder('tls');
  const [caFile, keyFile] = [join(folder, 'ca.pem'), join(folder, 'key.pem')];
  const request = 'req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=tests -addext subjectAltName=IP:127.0.0.1';
  execFileSync(program('openssl'), [...request.split(' '), '-out', caFile, '-keyout', keyFile], { stdio: 'pipe' });
  const [cert, key] = [readFileSync(caFile), readFileSync(keyFile)];

  const scopes: string[] = [];
  const tokens = createServer({ cert, key }, ({ url = '', headers }, response) => {
    const wanted = new URL(url, 'https://127.0.0.1').searchParams.getAll('scope');
    scopes.push(...wanted);
    const isRobot = headers.authorization === `Basic ${btoa(`${robot.username}:${robot.password}`)}`;
    const granted = wanted.filter((scope) => isRobot && scope.startsWith('repository:'));
    response.end(JSON.stringify({ token: signedToken(granted, cert, key) }));
  });
  await once(tokens.listen(0, '127.0.0.1'), 'listening');
  const authOrigin = `https://127.0.0.1:${(tokens.address() as AddressInfo).port}`;

  const registry = await startRegistry({
    http: { tls: { certificate: caFile, key: keyFile } },
    auth: { token: { realm: `${authOrigin}/token`, service: 'tests', issuer: 'tests', rootcertbundle: caFile } },
  });
  const stop = async (): Promise<void> => {
    tokens.close().closeAllConnections();
    await registry.stop();
    await removeFolder(folder);
  };
  return { host: registry.host, caFile, authOrigin, scopes, stop };
}

function signedToken(scopes: string[], cert: Buffer, key: Buffer): string {
  const now = Math.floor(Date.now() / 1000);
  const access = scopes
    .map((scope) => scope.split(':'))
    .map(([type, name, actions]) => ({ type, name, actions: actions?.split(',') }));
  const signed = [
    { typ: 'JWT', alg: 'RS256', x5c: [new X509Certificate(cert).raw.toString('base64')] },
    { iss: 'tests', aud: 'tests', sub: 'robot', iat: now, nbf: now, exp: now + 300, jti: randomUUID(), access },
  ]
    .map((part) => Buffer.from(JSON.stringify(part)).toString('base64url'))
    .join('.');
  return `${signed}.${sign('sha256', Buffer.from(signed), key).toString('base64url')}`;
}
