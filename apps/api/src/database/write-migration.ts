// For development: `pnpm --filter @slipway/api migration NAME` writes the SQL that takes the migrations to
// prisma/schema. Without a name it fails if there is any. It uses Prisma's WebAssembly engine, an internal API,
// because the native one is a download.
import { mkdtemp, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PrismaPg } from '@prisma/adapter-pg';
import { bindMigrationAwareSqlAdapterFactory, ColumnTypeEnum } from '@prisma/driver-adapter-utils';
import { SchemaEngine } from '@prisma/schema-engine-wasm';
import type pg from 'pg';
import { migrate } from './migrations.js';
import { openEmbedded } from './embedded.js';

/** The engine reads one-byte "char" columns from PostgreSQL's catalog, a type that the adapter alone refuses. */
class CatalogAdapter extends PrismaPg {
  override async connect(): ReturnType<PrismaPg['connect']> {
    const adapter = await super.connect();
    const queryRaw = adapter.queryRaw.bind(adapter);
    const [charType, textType] = [18, 25];
    let chars: boolean[] = [];
    const pool = adapter.underlyingDriver();
    const query = pool.query.bind(pool);
    pool.query = (async (statement: pg.QueryConfig) => {
      const result = await query(statement);
      chars = result.fields.map((field) => field.dataTypeID === charType);
      for (const field of result.fields) if (field.dataTypeID === charType) field.dataTypeID = textType;
      return result;
    }) as typeof pool.query;
    adapter.queryRaw = async (statement) => {
      const result = await queryRaw(statement);
      return {
        ...result,
        columnTypes: result.columnTypes.map((type, at) => (chars[at] ? ColumnTypeEnum.Character : type)),
      };
    };
    return adapter;
  }
}

const prisma = fileURLToPath(new URL('../../../../prisma', import.meta.url));
const files = await Promise.all(
  (await readdir(join(prisma, 'schema'))).map(async (path) => ({
    path,
    content: await readFile(join(prisma, 'schema', path), 'utf8'),
  })),
);

const scratch = await mkdtemp(join(tmpdir(), 'slipway-migration-'));
const connection = await openEmbedded(join(scratch, 'database'));
await migrate(connection.pool, join(prisma, 'migrations'));
const engine = await SchemaEngine.new(
  { datamodels: files.map(({ path, content }) => [path, content]) },
  () => {},
  bindMigrationAwareSqlAdapterFactory(new CatalogAdapter(connection.pool)),
);
const difference = await engine.diff({
  from: { tag: 'schemaDatasource', files, configDir: prisma },
  to: { tag: 'schemaDatamodel', files },
  script: true,
  exitCode: true,
  filters: { externalTables: ['public.migrations'], externalEnums: [] },
});
await connection.close();
await rm(scratch, { recursive: true });

const name = process.argv[2];
if (difference.exitCode === 0) {
  console.log('The migrations match the schema.');
} else if (name) {
  const file = join(prisma, 'migrations', `${Date.now()}_${name}.sql`);
  await writeFile(file, `${difference.stdout?.trim()}\n`);
  console.log(`Wrote ${file}`);
} else {
  console.error(`The schema has changes that no migration makes:\n${difference.stdout}`);
  process.exitCode = 1;
}
