import { Injectable } from '@nestjs/common';
import type { AuditOutcome, Change, Outcome } from '@slipway/contracts';
import { type DocumentKind, type DocumentRef, keyOf } from '@slipway/kubocd/gitops';
import { type AuditEvent, AuditTrail } from '../audit/audit-trail.js';
import { Database, type Prisma, storable } from '../database/database.js';
import { batching } from './batching.js';
import type { Receipt } from './delivery-route.js';

export interface PendingDelivery {
  changeId: string;
  cluster: string;
  route: string;
  entries: AuditEvent[];
}

export interface StoredChange {
  change: Change;
  actorId: string;
  requestHash: string;
}

const auditOutcomes: Record<Exclude<Outcome['state'], 'pending'>, AuditOutcome> = {
  delivered: 'succeeded',
  proposed: 'proposed',
  conflict: 'refused',
  failed: 'failed',
};

/**
 * Changes and their deliveries in the database. A Change is here before any of it is delivered.
 * Concurrent Changes share their transactions, and so the wait for the disk.
 */
@Injectable()
export class ChangeRecords {
  constructor(
    private readonly database: Database,
    private readonly audit: AuditTrail,
  ) {}

  /** False if its idempotency key is taken. */
  readonly open = batching((items: { change: Prisma.ChangeCreateManyInput; deliveries: PendingDelivery[] }[]) =>
    this.database.$transaction(async (transaction) => {
      const data = items.map(({ change }) => change);
      const added = await transaction.change.createManyAndReturn({ data, select: { id: true }, skipDuplicates: true });
      const isNew = data.map((change) => added.some(({ id }) => id === change.id));
      const deliveries = items.flatMap((item, at) => (isNew[at] ? item.deliveries : []));
      await transaction.delivery.createMany({
        data: deliveries.map((delivery) => ({
          ...delivery,
          state: 'pending',
          entries: JSON.stringify(delivery.entries),
        })),
      });
      return isNew;
    }),
  );

  /** Records the outcome and its audit entries together. Recording it again changes nothing. */
  async settle(delivery: PendingDelivery, receipt: Receipt): Promise<void> {
    await this.settleTogether({ delivery, receipt });
  }

  readonly byId = batching(async (ids: string[]): Promise<(StoredChange | undefined)[]> => {
    const found = await this.find({ id: { in: ids } });
    return ids.map((id) => found.find(({ change }) => change.id === id));
  });

  async byKey(actorId: string, idempotencyKey: string): Promise<StoredChange | undefined> {
    return (await this.find({ actorId, idempotencyKey }))[0];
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

  private readonly settleTogether = batching((items: { delivery: PendingDelivery; receipt: Receipt }[]) =>
    this.database.$transaction(async (transaction) => {
      const news = items.map(({ delivery: { changeId, cluster }, receipt: { cause, ...receipt } }, at) => ({
        ...receipt,
        at,
        changeId,
        cluster,
        cause: cause && storable(cause),
      }));
      // News that it landed overrules an earlier verdict that it did not, and nothing overrules that news.
      const settled = await transaction.$queryRaw<{ at: number }[]>`
        UPDATE "Delivery" stored
        SET state = news.state, "commit" = news."commit", "pullRequest" = news."pullRequest", cause = news.cause, offer = news.offer
        FROM json_to_recordset(${JSON.stringify(news)}::json) AS news(
          at int, "changeId" uuid, cluster text, state text, "commit" text, "pullRequest" text, cause text, offer text)
        WHERE stored."changeId" = news."changeId" AND stored.cluster = news.cluster
          AND (stored.state = 'pending' OR (stored.state = 'failed' AND news.state IN ('delivered', 'proposed')))
        RETURNING news.at`;
      const recorded = items.filter((_item, at) => settled.some((row) => row.at === at));
      await this.audit.record(
        recorded.flatMap(({ delivery, receipt }) => completed(delivery, receipt)),
        transaction,
      );
      return [];
    }),
  );

  private async find(where: Prisma.ChangeWhereInput): Promise<StoredChange[]> {
    const include = { deliveries: { omit: { changeId: true, entries: true }, orderBy: { cluster: 'asc' } } } as const;
    const rows = await this.database.change.findMany({ where, include });
    return rows.map(({ id, message, createdAt, deliveries, actorId, requestHash }) => ({
      change: { id, message, createdAt: createdAt.toISOString(), outcomes: deliveries as Outcome[] },
      actorId,
      requestHash,
    }));
  }
}

function completed(
  { changeId, cluster, entries }: PendingDelivery,
  { state, commit, pullRequest, cause, landed = [] }: Receipt,
): AuditEvent[] {
  if (state === 'pending') return [];
  return entries.map((entry, at) => {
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
}

export function refOf({ kind, namespace = '', name = '' }: AuditEvent): DocumentRef {
  return { kind: kind as DocumentKind, namespace, name };
}
