import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { startProgram } from '@slipway/testbed/programs';

export interface Portal {
  pid: number | undefined;
  /** GET, or POST if there is a body, with every right. */
  call<Reply>(path: string, body?: object): Promise<Reply>;
  stop(): Promise<void>;
}

const readyLine = /Slipway is ready at (\S+)\n/;

export function inProject(path: string): string {
  return fileURLToPath(new URL(`../../${path}`, import.meta.url));
}

/** Runs the built `slipway serve` on the slipway.yaml in this folder. */
export async function startPortal(folder: string, environment: Record<string, string> = {}): Promise<Portal> {
  const token = crypto.randomUUID();
  const options = ['--port', '0', '--config', join(folder, 'slipway.yaml'), '--data-dir', join(folder, 'data')];
  const args = [inProject('apps/cli/bin/slipway.js'), 'serve', ...options];
  const env = { ...process.env, ...environment, SLIPWAY_ADMIN_TOKEN: token };
  const server = await startProgram(process.execPath, args, (output) => readyLine.test(output), { env });
  const url = readyLine.exec(server.output())?.[1] ?? '';
  return {
    pid: server.pid,
    async call<Reply>(path: string, body?: object): Promise<Reply> {
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
      const response = await fetch(url + path, { method: body ? 'POST' : 'GET', headers, body: JSON.stringify(body) });
      if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
      return (await response.json()) as Reply;
    },
    stop: () => server.stop(),
  };
}
