import type { Page, PageQuery } from '@slipway/contracts';
import { text } from '@slipway/contracts/text';
import { z } from 'zod';
import { Problem } from './problem.js';

/** Makes a page from up to `limit + 1` rows. Its cursor holds the sort key of the last row shown. */
export function toPage<Row>(rows: Row[], limit: number, keyOf: (row: Row) => unknown): Page<Row> {
  const items = rows.slice(0, limit);
  const last = rows.length > limit ? items.at(-1) : undefined;
  return { items, next: last === undefined ? null : Buffer.from(JSON.stringify(keyOf(last))).toString('base64url') };
}

export function readCursor<Key>(cursor: string | undefined, schema: z.ZodType<Key>): Key | undefined {
  if (cursor === undefined) return undefined;
  try {
    return schema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
  } catch {
    throw new Problem(400, 'cursor: pass the `next` of the previous page, unchanged');
  }
}

/** Pages a list that is already whole in memory, in its own order. `keyOf` must tell its items apart. */
export function pageFrom<Item>(all: Item[], query: PageQuery, keyOf: (item: Item) => string): Page<Item> {
  const after = readCursor(query.cursor, z.tuple([text(1000), z.number().int().min(0)]));
  // The position stands in where the item itself has gone since.
  const start = after ? all.findIndex((item) => keyOf(item) === after[0]) + 1 || after[1] : 0;
  return toPage(all.slice(start, start + query.limit + 1), query.limit, (item) => [keyOf(item), all.indexOf(item)]);
}
