import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type pg from 'pg';

const bundled = fileURLToPath(new URL('../migrations', import.meta.url));

export function migrationNames(folder = bundled): string[] {
  return readdirSync(folder)
    .map((file) => basename(file, '.sql'))
    .sort();
}

/** Applies the migrations that this database lacks, all or none. */
export async function migrate(pool: pg.Pool, folder = bundled): Promise<void> {
  const client = await pool.connect();
  try {
    await client.query('BEGIN');
    await applyMigrations(client, migrationNames(folder), folder);
    await client.query('COMMIT');
  } catch (error) {
    await client.query('ROLLBACK');
    throw error;
  } finally {
    client.release();
  }
}

/** Within the caller's transaction, so that a restore can load its rows between two sets of them. */
export async function applyMigrations(client: pg.PoolClient, names: string[], folder = bundled): Promise<void> {
  // Replicas that start together take turns.
  await client.query("SELECT pg_advisory_xact_lock(hashtext('slipway migrations'))");
  await client.query('CREATE TABLE IF NOT EXISTS migrations (name text PRIMARY KEY)');
  const { rows } = await client.query<{ name: string }>('SELECT name FROM migrations');
  for (const name of names.filter((each) => !rows.some((row) => row.name === each))) {
    await client.query(readFileSync(join(folder, `${name}.sql`), 'utf8'));
    await client.query('INSERT INTO migrations VALUES ($1)', [name]);
  }
}
