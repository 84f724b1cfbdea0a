import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { freePort, program, removeFolder, scratchFolder, startProgram } from './programs.js';

export interface TestRegistry {
  /** `127.0.0.1:PORT`, speaking plain HTTP unless `http.tls` is configured. */
  host: string;
  stop(): Promise<void>;
}

/** Starts the reference registry. `settings` holds further top-level keys of its configuration, such as `auth`. */
export async function startRegistry(settings: { http?: object; [key: string]: unknown } = {}): Promise<TestRegistry> {
  const folder = scratchFolder('registry');
  const host = `127.0.0.1:${await freePort()}`;
  const file = join(folder, 'config.yml');
  // As in the configuration that the registry ships with.
  const cache = { blobdescriptor: 'inmemory' };
  const storage = { cache, filesystem: { rootdirectory: join(folder, 'data') }, delete: { enabled: true } };
  const log = { accesslog: { disabled: true } };
  writeFileSync(file, stringify({ version: '0.1', log, storage, ...settings, http: { addr: host, ...settings.http } }));
  const server = await startProgram(program('docker-registry'), ['serve', file], (output) =>
    output.includes('listening on'),
  );
  return {
    host,
    stop: async () => {
      await server.stop();
      await removeFolder(folder);
    },
  };
}
