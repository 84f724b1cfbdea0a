import { createReadStream, createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip, createGzip } from 'node:zlib';
import pg from 'pg';
import { applyMigrations, migrationNames } from '../database/migrations.js';

// A backup is gzipped lines: a header, then each table's name followed by its rows as JSON, then an end mark.
// Rows stay the text that PostgreSQL wrote, so no number is rounded on the way.
interface Header {
  slipwayBackup: 1;
  migrations: string[];
}

const tableMark = 'TABLE ';
const endMark = 'END';
const batchLength = 4_000_000;

/** Writes one consistent snapshot of Slipway's tables, and returns the number of rows. */
export async function backUp(pool: pg.Pool, file: string): Promise<number> {
  const client = await pool.connect();
  let rows = 0;
  async function* lines(): AsyncIterable<string> {
    await client.query('BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY');
    const applied = await client.query<{ name: string }>('SELECT name FROM migrations ORDER BY name');
    yield `${JSON.stringify({ slipwayBackup: 1, migrations: applied.rows.map(({ name }) => name) } satisfies Header)}\n`;
    for (const table of await tablesOf(client)) {
      yield `${tableMark}${table}\n`;
      await client.query(
        `DECLARE page CURSOR FOR SELECT to_jsonb(t)::text AS line FROM ${pg.escapeIdentifier(table)} t`,
      );
      for (;;) {
        const page = await client.query<{ line: string }>('FETCH 100 FROM page');
        if (page.rows.length === 0) break;
        rows += page.rows.length;
        yield page.rows.map(({ line }) => `${line}\n`).join('');
      }
      await client.query('CLOSE page');
    }
    await client.query('COMMIT');
    yield `${endMark}\n`;
  }

  const unfinished = `${file}.unfinished`;
  try {
    await pipeline(lines, createGzip(), createWriteStream(unfinished, { mode: 0o600, flush: true }));
    await rename(unfinished, file);
    return rows;
  } finally {
    client.release(true);
    await rm(unfinished, { force: true });
  }
}

/** Loads a backup into an empty database, at the migrations that it was made with, then applies the later ones. */
export async function restore(pool: pg.Pool, file: string): Promise<number> {
  const lines = linesOf(file);
  const { migrations } = readHeader((await lines.next()).value ?? '', file);
  const unknown = migrations.find((name) => !migrationNames().includes(name));
  if (unknown) throw new Error(`${file} is from a later Slipway, with the migration ${unknown}. Upgrade first.`);

  const client = await pool.connect();
  let rows = 0;
  try {
    if ((await tablesOf(client)).length > 0) throw new Error('This database is not empty. Restore into a new one.');
    await client.query('BEGIN');
    await applyMigrations(client, migrations);
    let [table, batch, length, isWhole] = ['', [] as string[], 0, false];
    for await (const line of lines) {
      const isRow = line.startsWith('{');
      if (batch.length > 0 && (!isRow || length > batchLength)) {
        await client.query(`INSERT INTO ${table} SELECT * FROM jsonb_populate_recordset(NULL::${table}, $1)`, [
          `[${batch.join()}]`,
        ]);
        rows += batch.length;
        [batch, length] = [[], 0];
      }
      length += line.length;
      if (isRow) batch.push(line);
      else if (line.startsWith(tableMark)) table = pg.escapeIdentifier(line.slice(tableMark.length));
      isWhole = line === endMark;
    }
    if (!isWhole) throw new Error(`${file} is cut short, so nothing was restored.`);
    await advanceSequences(client);
    await applyMigrations(client, migrationNames());
    await client.query('COMMIT');
    return rows;
  } finally {
    await client.query('ROLLBACK');
    client.release();
  }
}

async function* linesOf(file: string): AsyncGenerator<string, undefined> {
  const text = createGunzip();
  pipeline(createReadStream(file), text).catch(() => {});
  try {
    yield* createInterface({ input: text, crlfDelay: Infinity });
  } catch (error) {
    throw new Error(`Cannot read the backup ${file}: ${(error as Error).message}`, { cause: error });
  }
}

function readHeader(line: string, file: string): Header {
  if (!line.startsWith('{"slipwayBackup":1,')) throw new Error(`${file} is not a backup that this Slipway can read.`);
  return JSON.parse(line) as Header;
}

/** Oldest first, with those that have a foreign key last, so that what a row refers to is loaded before it. */
async function tablesOf(client: pg.PoolClient): Promise<string[]> {
  const { rows } = await client.query<{ name: string }>(`
    SELECT relname AS name FROM pg_class
    WHERE relkind = 'r' AND relnamespace = 'public'::regnamespace AND relname <> 'migrations'
    ORDER BY EXISTS (SELECT FROM pg_constraint WHERE contype = 'f' AND conrelid = pg_class.oid), oid`);
  return rows.map(({ name }) => name);
}

async function advanceSequences(client: pg.PoolClient): Promise<void> {
  const { rows } = await client.query<{ statement: string }>(`
    SELECT format('SELECT setval(pg_get_serial_sequence(%L, %L), max(%I)) FROM %I',
      quote_ident(table_name), column_name, column_name, table_name) AS statement
    FROM information_schema.columns WHERE table_schema = 'public' AND column_default LIKE 'nextval(%'`);
  for (const { statement } of rows) await client.query(statement);
}
