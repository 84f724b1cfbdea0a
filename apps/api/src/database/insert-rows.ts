import { type Prisma, storable, type Transaction } from './database.js';

type Row<Model extends Prisma.ModelName> = Prisma.TypeMap['model'][Model]['payload']['scalars'];

/**
 * Adds whole rows, and skips any whose key is taken. For hundreds at a time: `createMany` compiles a statement with a
 * parameter for each value, which takes longer than running it.
 */
export async function insertRows<Model extends Prisma.ModelName>(
  transaction: Transaction,
  model: Model,
  rows: Row<Model>[],
): Promise<void> {
  if (rows.length === 0) return;
  await transaction.$executeRawUnsafe(
    `INSERT INTO "${model}" SELECT * FROM json_populate_recordset(NULL::"${model}", $1::json) ON CONFLICT DO NOTHING`,
    JSON.stringify(rows, (_key, value: unknown) => (typeof value === 'string' ? storable(value) : value)),
  );
}
