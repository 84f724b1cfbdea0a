import type { ReleaseSort } from '@slipway/contracts';
import { text } from '@slipway/contracts/text';
import { z } from 'zod';
import type { Prisma, Release } from '../database/database.js';
import { readCursor } from '../http/paging.js';

/** Each ends in columns that tell all Releases apart, and each has its index. */
const columnsBySort = {
  cluster: ['cluster', 'namespace', 'name'],
  name: ['name', 'cluster', 'namespace'],
  namespace: ['targetNamespace', 'cluster', 'namespace', 'name'],
  package: ['repository', 'tag', 'cluster', 'namespace', 'name'],
  status: ['urgency', 'cluster', 'namespace', 'name'],
} satisfies Record<ReleaseSort, (keyof Release)[]>;

/** An order of Releases, and paging in it by the last row's values. */
export class Ordering {
  readonly orderBy: Prisma.ReleaseOrderByWithRelationInput[];
  private readonly columns: (keyof Release)[];

  constructor(
    sort: ReleaseSort,
    private readonly order: 'asc' | 'desc',
  ) {
    this.columns = columnsBySort[sort];
    this.orderBy = this.columns.map((column) => ({ [column]: order }));
  }

  keyOf(row: Release): unknown[] {
    return this.columns.map((column) => row[column]);
  }

  after(cursor: string | undefined): Prisma.ReleaseWhereInput {
    const parts = this.columns.map((column) => (column === 'urgency' ? z.int32() : text(1000)));
    const key = readCursor(cursor, z.tuple(parts as [z.ZodString]));
    if (!key) return {};
    const beyond = this.order === 'asc' ? 'gt' : 'lt';
    return {
      OR: this.columns.map((column, at) => ({
        ...Object.fromEntries(this.columns.slice(0, at).map((earlier, place) => [earlier, key[place]])),
        [column]: { [beyond]: key[at] },
      })),
    };
  }
}
