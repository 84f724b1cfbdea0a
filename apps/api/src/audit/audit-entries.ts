import { Injectable } from '@nestjs/common';
import type * as api from '@slipway/contracts';
import { unifiedDiff } from '@slipway/kubocd/diff';
import { z } from 'zod';
import type { Caller } from '../auth/caller.js';
import { type AuditEntry as Row, Database } from '../database/database.js';
import { readCursor, toPage } from '../http/paging.js';
import { Problem } from '../http/problem.js';
import { Masker } from '../plans/masker.js';
import { hiding, secretsInText } from '../plans/quoted-secrets.js';
import { alternativesFor, visibleTo } from './entry-conditions.js';

const cursorKey = z.tuple([
  z.coerce.date(),
  z
    .string()
    .regex(/^\d{1,18}$/)
    .transform(BigInt),
]);
const listedMessageLength = 300;
const bulky = { before: true, after: true, acknowledged: true, reason: true, cause: true } as const;
type ListedRow = Omit<Row, keyof typeof bulky>;

export type ExportedEntry = Omit<api.AuditEntryDetail, 'diff' | 'justBefore'>;

/** Reads the audit trail, newest first, as far as the caller's grants reach. */
@Injectable()
export class AuditEntries {
  constructor(
    private readonly database: Database,
    private readonly masker: Masker,
  ) {}

  async list(caller: Caller, query: api.AuditQuery): Promise<api.Page<api.AuditEntry>> {
    const { items, next } = await this.page(caller, query);
    const brief = (row: ListedRow): ListedRow => ({ ...row, message: row.message.slice(0, listedMessageLength) });
    return { items: items.map((row) => toEntry(caller, brief(row))), next };
  }

  async listInFull(caller: Caller, query: api.AuditQuery): Promise<api.Page<ExportedEntry>> {
    const { items, next } = await this.page(caller, query);
    const rows = await this.database.auditEntry.findMany({ where: { id: { in: items.map(({ id }) => id) } } });
    return { items: await this.inFull(caller, rows.sort(newestFirst)), next };
  }

  async get(caller: Caller, id: string): Promise<api.AuditEntryDetail> {
    const rows = await this.database.auditEntry.findMany({ where: { id: BigInt(id), ...visibleTo(caller) } });
    const [entry] = await this.inFull(caller, rows);
    if (!entry) throw Problem.notFound(`Audit entry ${id}`);
    return { ...entry, diff: unifiedDiff(entry.before, entry.after), justBefore: await this.justBefore(entry) };
  }

  /** A delivery is recorded once it has landed, and a merge once Slipway hears of it. */
  private async justBefore({
    time,
    cluster,
    kind,
    namespace,
    name,
    commit,
    changeId,
  }: api.AuditEntry): Promise<string> {
    const OR = [...(commit ? [{ commit }] : []), ...(changeId ? [{ changeId }] : [])];
    const state =
      cluster && kind && name
        ? await this.database.documentState.findFirst({
            where: { cluster, kind, namespace: namespace ?? '', name, since: { lt: time }, OR },
            select: { since: true },
            orderBy: { since: 'asc' },
          })
        : null;
    return new Date((state?.since.getTime() ?? Date.parse(time)) - 1).toISOString();
  }

  private async inFull(caller: Caller, rows: Row[]): Promise<ExportedEntry[]> {
    const masked = await this.masker.maskAgain(rows, ['before', 'after']);
    return masked.map((row, at) => {
      const secrets = (['before', 'after'] as const).flatMap((side) => secretsInText(rows[at]?.[side], row[side]));
      return toFullEntry(caller, row, hiding(secrets));
    });
  }

  private async page(caller: Caller, { limit, cursor, ...filters }: api.AuditQuery): Promise<api.Page<ListedRow>> {
    const [time, id] = readCursor(cursor, cursorKey) ?? [];
    const older = time ? { time: { lte: time }, NOT: { time, id: { gte: id } } } : {};
    const found = await Promise.all(
      alternativesFor(caller, filters).map((where) =>
        this.database.auditEntry.findMany({
          where: { AND: [where, older] },
          omit: bulky,
          orderBy: [{ time: 'desc' }, { id: 'desc' }],
          take: limit + 1,
        }),
      ),
    );
    const rows = [...new Map(found.flat().map((row) => [row.id, row])).values()];
    return toPage(rows.sort(newestFirst), limit, (row) => [row.time, String(row.id)]);
  }
}

function newestFirst(a: ListedRow, b: ListedRow): number {
  return b.time.getTime() - a.time.getTime() || Number(b.id - a.id);
}

/** Of a Release that moved between target namespaces, each team sees only its own side. */
function withheldFrom(caller: Caller, { cluster, scope, formerScope }: ListedRow): ExportedEntry['withheld'] {
  if (formerScope === null || caller.canCurate) return null;
  if (!caller.can('viewer', cluster ?? '', formerScope)) return 'before';
  return caller.can('viewer', cluster ?? '', scope ?? '') ? null : 'after';
}

function toEntry(caller: Caller, row: ListedRow): api.AuditEntry {
  const { action, cluster, kind, namespace, name, repository, tag, changeId, commit, pullRequest, message } = row;
  return {
    id: String(row.id),
    time: row.time.toISOString(),
    action,
    outcome: row.outcome as api.AuditOutcome,
    origin: row.origin as api.AuditOrigin,
    actor: { id: row.actorId, name: row.actorName },
    cluster,
    kind,
    namespace,
    name,
    ...(withheldFrom(caller, row) === 'after' ? { repository: null, tag: null } : { repository, tag }),
    route: row.route as api.Route | null,
    changeId,
    commit,
    pullRequest,
    message,
  };
}

function toFullEntry(caller: Caller, row: Row, hide: (message: string) => string): ExportedEntry {
  const withheld = withheldFrom(caller, row);
  const acknowledged = row.acknowledged as ExportedEntry['acknowledged'];
  return {
    ...toEntry(caller, row),
    packageDigest: withheld === 'after' ? null : row.packageDigest,
    // Findings quote from both sides.
    acknowledged: withheld ? [] : acknowledged.map(({ code, message }) => ({ code, message: hide(message) })),
    reason: row.reason,
    cause: withheld ? null : row.cause && hide(row.cause),
    withheld,
    before: withheld === 'before' ? null : row.before,
    after: withheld === 'after' ? null : row.after,
  };
}
