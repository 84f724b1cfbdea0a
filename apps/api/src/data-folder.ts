import { mkdir } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { lock } from 'proper-lockfile';

const staleAfter = 6000;

/** The samples get a database of their own, so that none of them shows once there is a real configuration. */
export function stateFolder({ dataDir, configFile }: { dataDir: string; configFile?: string }): string {
  return resolve(dataDir, configFile ? '.' : 'sample');
}

/** Makes the folder, private to this user, and keeps other servers out of it. Returns the release of the lock. */
export async function claimDataFolder(folder: string): Promise<() => Promise<void>> {
  await mkdir(folder, { recursive: true, mode: 0o700 });
  return lock(folder, {
    lockfilePath: join(folder, 'lock'),
    stale: staleAfter,
    // Long enough for the lock of a killed server to go stale.
    retries: { retries: staleAfter / 250 + 6, minTimeout: 250, factor: 1 },
  }).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== 'ELOCKED') throw error;
    throw new Error(`Another Slipway is using ${folder}. Stop it, or choose another folder with --data-dir.`);
  });
}
