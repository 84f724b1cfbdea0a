import { spawn, type SpawnOptions } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';

export { default as freePort } from 'get-port';

const toolsFolder = process.env.SLIPWAY_TOOLS ?? fileURLToPath(new URL('../../../.tools', import.meta.url));

/** The path of a program that scripts/install-tools installed, or that is on PATH. A missing one fails the test. */
export function program(name: string): string {
  const found = [join(toolsFolder, 'bin'), ...(process.env.PATH ?? '').split(delimiter)]
    .map((folder) => join(folder, name))
    .find((path) => existsSync(path));
  if (!found) throw new Error(`${name} is not installed. Run scripts/install-tools.`);
  return found;
}

export function scratchFolder(purpose: string): string {
  return mkdtempSync(join(tmpdir(), `slipway-${purpose}-`));
}

export function removeFolder(folder: string): Promise<void> {
  return rm(folder, { recursive: true, force: true, maxRetries: 5 });
}

/** PostgreSQL and Gitea refuse to run as root, so root runs them as `nobody`. */
export const unprivileged: { uid?: number; gid?: number } = process.getuid?.() === 0 ? { uid: 65534, gid: 65534 } : {};

export interface RunningProgram {
  pid: number | undefined;
  output(): string;
  stop(signal?: NodeJS.Signals): Promise<void>;
}

/** Starts a server and waits until `ready` holds. If it never does, the error carries the server's output. */
export async function startProgram(
  path: string,
  args: string[],
  ready: (output: string) => boolean | Promise<boolean>,
  options: SpawnOptions = {},
): Promise<RunningProgram> {
  const child = spawn(path, args, { ...options, stdio: ['ignore', 'pipe', 'pipe'] });
  const exited = once(child, 'exit');
  const kill = (): boolean => child.kill('SIGKILL');
  process.once('exit', kill);
  let output = '';
  for (const stream of [child.stdout, child.stderr]) {
    stream.setEncoding('utf8').on('data', (chunk: string) => {
      output += chunk;
      if (output.length > 2_000_000) output = output.slice(-1_000_000);
    });
  }
  const running: RunningProgram = {
    pid: child.pid,
    output: () => output,
    stop: async (signal = 'SIGKILL') => {
      child.kill(signal);
      await exited;
      process.off('exit', kill);
    },
  };

  const deadline = Date.now() + 110_000;
  while (child.exitCode === null && Date.now() < deadline) {
    if (await Promise.resolve(ready(output)).catch(() => false)) return running;
    await sleep(100);
  }
  await running.stop();
  throw new Error(`${path} did not become ready:\n${output.slice(-4000)}`);
}
