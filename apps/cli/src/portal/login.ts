import { existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline/promises';
import type { Session } from '@slipway/contracts';
import { Portal } from './portal.js';

interface Login {
  url: string;
  token: string;
}

const file = join(process.env.XDG_CONFIG_HOME || join(homedir(), '.config'), 'slipway', 'login.json');

/** The token comes on standard input, which keeps it out of the shell's history and the list of processes. */
export async function login(url: string): Promise<void> {
  console.error(`Create a token at ${new URL('/access', url).href}, and paste it here:`);
  // With no output, a terminal does not echo what is pasted.
  const lines = createInterface({ input: process.stdin, terminal: process.stdin.isTTY });
  const { value: line = '' } = (await lines[Symbol.asyncIterator]().next()) as { value?: string };
  lines.close();

  const token = line.trim();
  const { user } = await new Portal(url, token).call<Session>('/api/session');
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  writeFileSync(file, JSON.stringify({ url, token } satisfies Login), { mode: 0o600 });
  console.log(`Signed in to ${url} as ${user.name}. The token is in ${file}.`);
}

/** The portal at `url`, or the one of the last login. A stored token goes only to the portal that it came from. */
export function openPortal(url: string | undefined): Portal {
  const stored = existsSync(file) ? (JSON.parse(readFileSync(file, 'utf8')) as Login) : undefined;
  const address = url ?? stored?.url ?? 'http://127.0.0.1:7007';
  const isStored = stored && new URL(stored.url).origin === new URL(address).origin;
  const token = process.env.SLIPWAY_TOKEN || (isStored && stored.token);
  if (!token) throw new Error(`Run slipway login ${address}, or set SLIPWAY_TOKEN.`);
  return new Portal(address, token);
}
