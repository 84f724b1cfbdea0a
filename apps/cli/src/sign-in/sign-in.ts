import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ProblemDocument, SignInLinks } from '@slipway/contracts';
import { formatLinks } from './format-links.js';

export async function signIn(dataDir: string, user: string | undefined): Promise<void> {
  const notRunning = (): never => {
    throw new Error(
      `No server is running on the data folder ${dataDir}. Start one, or name its folder with --data-dir.`,
    );
  };
  const contact = await readFile(join(dataDir, 'server.json'), 'utf8').catch(notRunning);
  const { url, key } = JSON.parse(contact) as { url: string; key: string };
  const response = await fetch(new URL('/api/sign-in-links', url), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ key, user }),
  }).catch(notRunning);
  if (!response.ok) throw new Error(((await response.json()) as ProblemDocument).detail);
  console.log(formatLinks((await response.json()) as SignInLinks));
}
