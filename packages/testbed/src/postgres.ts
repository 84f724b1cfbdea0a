import { execFileSync } from 'node:child_process';
import { chownSync, realpathSync } from 'node:fs';
import {
  freePort,
  program,
  removeFolder,
  type RunningProgram,
  scratchFolder,
  startProgram,
  unprivileged,
} from './programs.js';

export interface TestPostgres {
  /** The URL of its `postgres` database. */
  url: string;
  restart(): Promise<void>;
  stop(): Promise<void>;
}

export async function startPostgres(): Promise<TestPostgres> {
  const folder = scratchFolder('postgres');
  if (unprivileged.uid) chownSync(folder, unprivileged.uid, unprivileged.uid);
  const options = { ...unprivileged, cwd: folder };
  // Their links may be in a folder that the unprivileged user cannot enter.
  const init = ['-D', folder, '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--locale=C.UTF-8', '--no-sync'];
  execFileSync(realpathSync(program('initdb')), init, { ...options, stdio: 'pipe' });

  const port = await freePort();
  const args = ['-D', folder, '-h', '127.0.0.1', '-p', String(port), '-k', folder];
  const start = (): Promise<RunningProgram> =>
    startProgram(
      realpathSync(program('postgres')),
      args,
      (output) => output.includes('ready to accept connections'),
      options,
    );
  let server = await start();
  return {
    url: `postgresql://postgres@127.0.0.1:${port}/postgres`,
    restart: async () => {
      await server.stop('SIGINT');
      server = await start();
    },
    stop: async () => {
      await server.stop('SIGQUIT');
      await removeFolder(folder);
    },
  };
}

/** Makes an empty database on the server at `serverUrl`, and returns its URL. */
export function createDatabase(serverUrl: string): string {
  const name = `test_${crypto.randomUUID().replaceAll('-', '')}`;
  execFileSync(program('psql'), [serverUrl, '-qc', `CREATE DATABASE ${name}`]);
  return new URL(name, serverUrl).href;
}
