import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type pg from 'pg';
import { claimDataFolder } from '../data-folder.js';
import { openDatabase } from '../database/connection.js';
import { backUp, restore } from './backup.js';

export interface DataOptions {
  dataDir: string;
  databaseUrl?: string;
}

export function backUpData(options: DataOptions, file: string): Promise<number> {
  if (!options.databaseUrl && !existsSync(join(options.dataDir, 'database'))) {
    throw new Error(
      `${options.dataDir} holds no database. Name the server's folder with --data-dir, or set DATABASE_URL.`,
    );
  }
  return withDatabase(options, (pool) => backUp(pool, file));
}

export function restoreData(options: DataOptions, file: string): Promise<number> {
  return withDatabase(options, (pool) => restore(pool, file));
}

/** The embedded database takes one process at a time, so its server must be stopped. PostgreSQL's need not be. */
async function withDatabase(
  { dataDir, databaseUrl }: DataOptions,
  work: (pool: pg.Pool) => Promise<number>,
): Promise<number> {
  const release = databaseUrl ? undefined : await claimDataFolder(dataDir);
  try {
    const connection = await openDatabase(databaseUrl, dataDir);
    return await work(connection.pool).finally(() => connection.close());
  } finally {
    await release?.();
  }
}
