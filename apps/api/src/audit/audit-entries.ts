import { Injectable } from '@nestjs/common';
import type { AuditEntry, AuditEntryDetail, AuditOutcome, AuditQuery, Page, Route } from '@slipway/contracts';
import { z } from 'zod';
import type { Caller } from '../auth/caller.js';
import { type AuditEntry as Row, Database, type Prisma } from '../database/database.js';
import { readCursor, toPage } from '../http/paging.js';
import { Problem } from '../http/problem.js';
import { unifiedDiff } from '@slipway/kubocd/diff';

const cursorKey = z.tuple([
  z.coerce.date(),
  z
    .string()
    .regex(/^\d{1,18}$/)
    .transform(BigInt),
]);

/** Reads the audit trail, newest first, as far as the caller's grants reach. */
@Injectable()
export class AuditEntries {
  constructor(private readonly database: Database) {}

  async list(caller: Caller, query: AuditQuery): Promise<Page<AuditEntry>> {
    const { limit, cursor, actor, namespace, from, to, ...equal } = query;
    const [time, id] = readCursor(cursor, cursorKey) ?? [];
    const rows = await this.database.auditEntry.findMany({
      where: {
        AND: [
          visibleTo(caller),
          { ...equal, actorId: actor, time: { gte: from, lte: to } },
          namespace ? { OR: [{ namespace }, { scope: namespace }] } : {},
          time ? { time: { lte: time }, NOT: { time, id: { gte: id } } } : {},
        ],
      },
      omit: { before: true, after: true },
      orderBy: [{ time: 'desc' }, { id: 'desc' }],
      take: limit + 1,
    });
    return toPage(rows.map(toEntry), limit, (entry) => [entry.time, entry.id]);
  }

  async get(caller: Caller, id: string): Promise<AuditEntryDetail> {
    const row = await this.database.auditEntry.findFirst({ where: { id: BigInt(id), ...visibleTo(caller) } });
    if (!row) throw Problem.notFound(`Audit entry ${id}`);
    const { packageDigest, before, after, reason, cause } = row;
    const acknowledged = row.acknowledged as AuditEntryDetail['acknowledged'];
    return {
      ...toEntry(row),
      packageDigest,
      before,
      after,
      diff: unifiedDiff(before, after),
      acknowledged,
      reason,
      cause,
    };
  }
}

function visibleTo(caller: Caller): Prisma.AuditEntryWhereInput {
  return caller.canCurate ? {} : caller.visible('scope');
}

function toEntry(row: Omit<Row, 'before' | 'after'>): AuditEntry {
  const { action, cluster, kind, namespace, name, repository, tag, changeId, commit, pullRequest, message } = row;
  return {
    id: String(row.id),
    time: row.time.toISOString(),
    action,
    outcome: row.outcome as AuditOutcome,
    actor: { id: row.actorId, name: row.actorName },
    cluster,
    kind,
    namespace,
    name,
    repository,
    tag,
    route: row.route as Route | null,
    changeId,
    commit,
    pullRequest,
    message,
  };
}
