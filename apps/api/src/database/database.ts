import { randomBytes } from 'node:crypto';
import { PrismaPg } from '@prisma/adapter-pg';
import type pg from 'pg';
import { type Prisma, PrismaClient } from './generated/client.js';

export type * from './generated/client.js';

/** Inside `$transaction` use only this: on the embedded database the outer client would wait forever. */
export type Transaction = Prisma.TransactionClient;

export class Database extends PrismaClient {
  /** Absent for the embedded database, which no other replica can use. */
  readonly sharedUrl: string | undefined;

  constructor(pool: pg.Pool) {
    super({ adapter: new PrismaPg(pool), transactionOptions: { maxWait: 60_000, timeout: 120_000 } });
    this.sharedUrl = pool.options.connectionString;
  }
}

/** The random key of this name, made at first use. */
export async function sharedKey(database: Database, name: string): Promise<string> {
  await database.key.createMany({ data: { name, value: randomBytes(32).toString('hex') }, skipDuplicates: true });
  return (await database.key.findUniqueOrThrow({ where: { name } })).value;
}

/** Prisma passes `%` and `_` on to LIKE as wildcards; this keeps a user's search text literal. */
export function containing(text: string): { contains: string; mode: 'insensitive' } {
  return { contains: text.replaceAll(/[\\%_]/g, '\\$&'), mode: 'insensitive' };
}

/** PostgreSQL's text holds neither NUL nor half a surrogate pair, both of which a YAML escape can produce. */
export function storable(text: string): string {
  return text.replaceAll(/[\p{Surrogate}]/gu, '\uFFFD').replaceAll('\0', '\uFFFD');
}
