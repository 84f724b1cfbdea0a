import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { type RunningSlipway, startSlipway } from '@slipway/testbed/slipway';

export interface Portal extends RunningSlipway {
  /** The sign-in links that it printed, in the order of its users. */
  links: string[];
  /** GET, or POST if there is a body, with every right. */
  call<Reply>(path: string, body?: object): Promise<Reply>;
}

export function inProject(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** Runs the built `slipway serve` on the slipway.yaml in this folder. */
export async function startPortal(folder: string, databaseUrl?: string): Promise<Portal> {
  const server = await startSlipway({
    configFile: join(folder, 'slipway.yaml'),
    dataDir: join(folder, 'data'),
    env: databaseUrl ? { DATABASE_URL: databaseUrl } : {},
  });
  const headers = { authorization: `Bearer ${server.adminToken}` };
  return {
    ...server,
    links: server.output().match(/http\S+sign-in\S+/g) ?? [],
    call: async <Reply>(path: string, body?: object) =>
      JSON.parse(await send(server.url + path, headers, body)) as Reply,
  };
}

/** GET, or POST if there is a body. Throws unless it succeeds. */
export async function send(url: string, headers: Record<string, string>, body?: object): Promise<string> {
  const response = await fetch(url, {
    method: body ? 'POST' : 'GET',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  const text = await response.text();
  if (!response.ok) throw new Error(`${url}: ${text}`);
  return text;
}

/** The headers of a browser that has followed this sign-in link. */
export async function signedIn(link: string): Promise<Record<string, string>> {
  const [cookie = ''] = (await fetch(link, { redirect: 'manual' })).headers.getSetCookie();
  return { cookie: cookie.replace(/;.*/, ''), 'x-slipway': '1' };
}

export async function until(state: string, holds: () => Promise<boolean>, pause = 1000): Promise<void> {
  const deadline = Date.now() + 900_000;
  while (!(await holds())) {
    if (Date.now() > deadline) throw new Error(`The portal was not ${state} in 15 minutes.`);
    await sleep(pause);
  }
}

/** Waits for the work that follows a start: indexing, rendering ahead, and the audit trail's import of Git history. */
export function untilIdle({ pid }: Portal): Promise<void> {
  const cpuSeconds = (): number => {
    const fields = readFileSync(`/proc/${pid}/stat`, 'utf8').split(' ');
    return (Number(fields[13]) + Number(fields[14])) / 100;
  };
  return until('idle', async () => {
    const before = cpuSeconds();
    await sleep(4000);
    return cpuSeconds() - before < 0.5;
  });
}

export function peakMegabytes({ pid }: Portal): number {
  const status = readFileSync(`/proc/${pid}/status`, 'utf8');
  return Math.round((Number(/VmHWM:\s*(\d+)/.exec(status)?.[1]) * 1024) / 1e6);
}
