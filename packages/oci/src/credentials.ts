import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { z } from 'zod';
import { hostOf } from './address.js';
import { readJson } from './json.js';
import { StoreError } from './store.js';

export type Credentials = { username: string; password: string } | { token: string } | { refreshToken: string };

type Environment = Record<string, string | undefined>;

const loginSchema = z.object({
  auth: z.string().optional(),
  username: z.string().optional(),
  password: z.string().optional(),
  identitytoken: z.string().optional(),
  registrytoken: z.string().optional(),
});

const dockerConfigSchema = z.object({
  auths: z.record(z.string(), loginSchema).default({}),
  credHelpers: z.record(z.string(), z.string()).default({}),
  credsStore: z.string().optional(),
});

/**
 * Finds what `kubocd` and `docker login` keep for a host.
 * KCD_OCI_USER and KCD_OCI_SECRET name no host, so they serve only one that the operator `chose`.
 */
export async function findCredentials(
  host: string,
  env: Environment,
  chose: boolean,
): Promise<Credentials | undefined> {
  const prefixes = [`KCD_OCI_${host.replace(/[:.-]/g, '_').toUpperCase()}`, ...(chose ? ['KCD_OCI'] : [])];
  for (const prefix of prefixes) {
    const [username, password] = [env[`${prefix}_USER`], env[`${prefix}_SECRET`]];
    if (username && password) return { username, password };
  }
  const file = join(env.DOCKER_CONFIG ?? join(homedir(), '.docker'), 'config.json');
  const bytes = existsSync(file) ? await readFile(file) : Buffer.from('{}');
  const { auths, credHelpers, credsStore } = readJson(bytes, dockerConfigSchema, file, 'denied');
  const helper = Object.entries(credHelpers).find(([key]) => key === host)?.[1] ?? credsStore;
  const program = env.KCD_DOCKER_CREDENTIAL_HELPER ?? (helper && `docker-credential-${helper}`);
  const login = Object.entries(auths).find(([key]) => hostOf(key.replace(/^https?:\/\//, '')) === host)?.[1];
  return (program ? await askHelper(program, host, env) : undefined) ?? (login && fromLogin(login));
}

function fromLogin(login: z.infer<typeof loginSchema>): Credentials | undefined {
  if (login.registrytoken) return { token: login.registrytoken };
  if (login.identitytoken) return { refreshToken: login.identitytoken };
  const pair = /^([^:]*):(.*)$/s.exec(Buffer.from(login.auth ?? '', 'base64').toString());
  const [username, password] = pair?.slice(1) ?? [login.username, login.password];
  return username && password ? { username, password } : undefined;
}

async function askHelper(program: string, host: string, env: Environment): Promise<Credentials | undefined> {
  const running = promisify(execFile)(program, ['get'], { env, timeout: 30_000, encoding: 'buffer' });
  // A helper that exits unread closes the pipe; its exit status tells the rest.
  running.child.stdin?.on('error', () => undefined).end(host);
  const output = await running.catch((error: NodeJS.ErrnoException) => {
    // A helper says that it knows no such host by its exit status.
    if (typeof error.code === 'number') return undefined;
    throw new StoreError('denied', `Could not run the credential helper ${program} (${error.code ?? 'timed out'})`);
  });
  if (!output) return undefined;
  const reply = z.object({ Username: z.string(), Secret: z.string() });
  const { Username, Secret } = readJson(output.stdout, reply, `The reply of ${program}`, 'denied');
  return Username === '<token>' ? { refreshToken: Secret } : { username: Username, password: Secret };
}
