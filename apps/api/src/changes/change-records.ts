import { Injectable } from '@nestjs/common';
import type { AuditOutcome, Change, Outcome } from '@slipway/contracts';
import { type DocumentKind, type DocumentRef, keyOf } from '@slipway/kubocd/gitops';
import { type AuditEvent, AuditTrail } from '../audit/audit-trail.js';
import { Database, type Prisma, storable } from '../database/database.js';
import type { Receipt } from './delivery-route.js';

export interface PendingDelivery {
  changeId: string;
  cluster: string;
  route: string;
  entries: AuditEvent[];
}

const auditOutcomes: Record<Exclude<Outcome['state'], 'pending'>, AuditOutcome> = {
  delivered: 'succeeded',
  proposed: 'proposed',
  conflict: 'refused',
  failed: 'failed',
};

/** Changes and their deliveries in the database. A Change is here before any of it is delivered. */
@Injectable()
export class ChangeRecords {
  constructor(
    private readonly database: Database,
    private readonly audit: AuditTrail,
  ) {}

  /** False if its idempotency key is taken. */
  async open(change: Prisma.ChangeCreateManyInput, deliveries: PendingDelivery[]): Promise<boolean> {
    const rows = deliveries.map((delivery) => ({
      ...delivery,
      state: 'pending',
      entries: JSON.stringify(delivery.entries),
    }));
    return this.database.$transaction(async (transaction) => {
      const { count } = await transaction.change.createMany({ data: change, skipDuplicates: true });
      if (count > 0) await transaction.delivery.createMany({ data: rows });
      return count > 0;
    });
  }

  /** Records the outcome and its audit entries together. Recording it again changes nothing. */
  async settle(
    { changeId, cluster, entries }: PendingDelivery,
    { landed = [], cause, ...receipt }: Receipt,
  ): Promise<void> {
    const { state, commit, pullRequest } = receipt;
    // News that it landed overrules an earlier verdict that it did not, and nothing overrules that news.
    const open = state === 'delivered' || state === 'proposed' ? ['pending', 'failed'] : ['pending'];
    await this.database.$transaction(async (transaction) => {
      const data = { ...receipt, cause: cause === undefined ? null : storable(cause) };
      const { count } = await transaction.delivery.updateMany({
        where: { changeId, cluster, state: { in: open } },
        data,
      });
      if (count === 0 || state === 'pending') return;
      const events = entries.map((entry, at) => {
        const outcome = landed.includes(keyOf(refOf(entry))) ? 'succeeded' : auditOutcomes[state];
        const key = `change/${changeId}/${cluster}/${at}/${outcome}`;
        return {
          ...entry,
          key,
          changeId,
          outcome,
          commit,
          pullRequest,
          cause: outcome === 'succeeded' ? undefined : cause,
        };
      });
      await this.audit.record(events, transaction);
    });
  }

  async find(where: Prisma.ChangeWhereInput): Promise<{ change: Change; requestHash: string } | undefined> {
    const deliveries = { omit: { changeId: true, entries: true }, orderBy: { cluster: 'asc' } } as const;
    const row = await this.database.change.findFirst({ where, include: { deliveries } });
    if (!row) return undefined;
    const { id, message, createdAt, requestHash } = row;
    return {
      change: { id, message, createdAt: createdAt.toISOString(), outcomes: row.deliveries as Outcome[] },
      requestHash,
    };
  }

  async pending(): Promise<(PendingDelivery & { since: Date })[]> {
    const rows = await this.database.delivery.findMany({ where: { state: 'pending' }, include: { change: true } });
    return rows.map(({ changeId, cluster, route, entries, change }) => ({
      changeId,
      cluster,
      route,
      entries: JSON.parse(entries) as AuditEvent[],
      since: change.createdAt,
    }));
  }
}

export function refOf({ kind, namespace = '', name = '' }: AuditEvent): DocumentRef {
  return { kind: kind as DocumentKind, namespace, name };
}
