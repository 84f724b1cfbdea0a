import { join } from 'node:path';
import pg from 'pg';

export interface Connection {
  pool: pg.Pool;
  close(): Promise<void>;
}

async function openPostgres(url: string): Promise<Connection> {
  const pool = new pg.Pool({ connectionString: url, connectionTimeoutMillis: 30_000 });
  // A connection that breaks while it is lent out fails its query; without a listener it would end the process too.
  pool.on('connect', (client) => client.on('error', () => {}));
  try {
    await pool.query('SELECT 1');
  } catch (error) {
    await pool.end();
    const { message, code } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot use the database that DATABASE_URL names: ${message || code}`, { cause: error });
  }
  return { pool, close: () => pool.end() };
}

/** The embedded database in `folder`, unless there is a URL. */
export async function openDatabase(url: string | undefined, folder: string): Promise<Connection> {
  return url ? openPostgres(url) : (await import('./embedded.js')).openEmbedded(join(folder, 'database'));
}
