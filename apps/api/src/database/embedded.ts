import { fsyncSync } from 'node:fs';
import { mkdir, mkdtemp, rename, rm, stat } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PGlite } from '@electric-sql/pglite';
import { PGLiteSocketServer } from '@electric-sql/pglite-socket';
import pg from 'pg';

/** PostgreSQL inside this process. The caller must hold the data folder's lock, since PGlite takes none. */
export async function openEmbedded(folder: string): Promise<{ pool: pg.Pool; close(): Promise<void> }> {
  if (!(await stat(folder).catch(() => undefined))) await initialise(folder);
  const pglite = await PGlite.create(folder, {
    startParams: [...PGlite.defaultStartParams.filter((flag) => flag !== '-F'), '-c', 'wal_sync_method=fsync'],
  });
  passSyncsToDisk(pglite);

  // The socket asks no password, so it sits in a folder that only this user can enter.
  const socketFolder = await mkdtemp(join(tmpdir(), 'slipway-'));
  const server = new PGLiteSocketServer({ db: pglite, path: join(socketFolder, '.s.PGSQL.5432'), maxConnections: 4 });
  await server.start();
  // PGlite is a single session: a second connection would mix its statements into the first's.
  const pool = new pg.Pool({
    host: socketFolder,
    port: 5432,
    user: 'postgres',
    ssl: false,
    max: 1,
    idleTimeoutMillis: 0,
  });
  return {
    pool,
    close: async () => {
      await pool.end();
      await server.stop();
      await pglite.close();
      await rm(socketFolder, { recursive: true });
    },
  };
}

/** A first start that is cut short must not leave half a database under the real name. */
async function initialise(folder: string): Promise<void> {
  const draft = `${folder}.new`;
  await rm(draft, { recursive: true, force: true });
  await mkdir(draft, { recursive: true });
  await (await PGlite.create(draft)).close();
  await rename(draft, folder);
}

interface NodeFileSystem {
  stream_ops: { fsync?: (stream: { nfd?: number }) => number };
}

/** PGlite's file layer accepts fsync and drops it, which would lose committed rows in a power cut. */
function passSyncsToDisk(pglite: PGlite): void {
  const { NODEFS } = pglite.Module as unknown as { NODEFS: NodeFileSystem };
  NODEFS.stream_ops.fsync = ({ nfd }) => {
    if (nfd !== undefined) fsyncSync(nfd);
    return 0;
  };
}
