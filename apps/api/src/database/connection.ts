import { fileURLToPath } from 'node:url';
import { runner } from 'node-pg-migrate';
import pg from 'pg';

export interface Connection {
  pool: pg.Pool;
  close(): Promise<void>;
}

export async function openPostgres(url: string): Promise<Connection> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 30_000 });
  try {
    await pool.query('SELECT 1');
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot use the database that DATABASE_URL names: ${message || code}`, { cause: error });
  }
  return { pool, close: () => pool.end() };
}

/** Applies the migrations that this database lacks. Replicas that start together take turns. */
export async function migrate(
  pool: pg.Pool,
  dir = fileURLToPath(new URL('../migrations', import.meta.url)),
): Promise<void> {
  const client = await pool.connect();
  try {
    await runner({
      dbClient: client,
      dir,
      direction: 'up',
      migrationsTable: 'migrations',
      advisoryLockMode: 'wait',
      singleTransaction: true,
      checkOrder: false,
      log: () => {},
    });
  } finally {
    client.release();
  }
}
