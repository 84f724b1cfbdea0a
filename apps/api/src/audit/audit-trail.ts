import { Injectable } from '@nestjs/common';
import type { AuditOrigin, AuditOutcome, Route } from '@slipway/contracts';
import { subjectOf } from '@slipway/kubocd/plan';
import { Database, type Prisma, storable, type Transaction } from '../database/database.js';
import { AuditLog } from './audit-log.js';

/** What happened. Whoever records it has already put stand-ins in place of secrets. */
export interface AuditEvent {
  actor: { id: string; name: string };
  action: string;
  message: string;
  /** `succeeded` unless given. */
  outcome?: AuditOutcome;
  /** `slipway` unless given. */
  origin?: AuditOrigin;
  /** Names the event, so that recording it again adds nothing. */
  key?: string;
  time?: Date;
  /** Without a cluster, only curators see the entry. */
  cluster?: string;
  /** The namespace that grants are matched against. Without it, only a grant on the whole cluster shows the entry. */
  scope?: string;
  kind?: string;
  namespace?: string;
  name?: string;
  repository?: string;
  tag?: string;
  packageDigest?: string;
  route?: Route;
  changeId?: string;
  commit?: string;
  pullRequest?: string;
  before?: string;
  after?: string;
  acknowledged?: { code: string; message: string }[];
  reason?: string;
  cause?: string;
}

@Injectable()
export class AuditTrail {
  constructor(
    private readonly database: Database,
    private readonly log: AuditLog,
  ) {}

  async record(events: AuditEvent | AuditEvent[], transaction?: Transaction): Promise<void> {
    if (!transaction) return this.database.$transaction((own) => this.record(events, own));
    const data = [events].flat().map(rowOf);
    const added = await transaction.auditEntry.createManyAndReturn({
      data,
      select: { id: true },
      skipDuplicates: true,
    });
    await this.log.afterCommit(added, transaction);
  }
}

/** An index row holds about 2,700 bytes for all its columns, and a refused Change or a commit may name anything. */
export function indexable(text: string): string {
  return Buffer.from(storable(text)).toString('utf8', 0, 320);
}

function rowOf(event: AuditEvent): Prisma.AuditEntryCreateManyInput {
  const { actor, outcome = 'succeeded', ...rest } = withoutNul(event);
  const { cluster, scope, kind, namespace, name, repository } = rest;
  const names = { cluster, scope, formerScope: formerScopeOf(rest), kind, namespace, name, repository };
  const indexed = Object.entries(names).map(([column, text]) => [column, text && indexable(text)]);
  return {
    ...rest,
    ...(Object.fromEntries(indexed) as typeof names),
    outcome,
    actorId: indexable(actor.id),
    actorName: indexable(actor.name),
  };
}

function formerScopeOf({ kind, namespace, scope, before }: Partial<AuditEvent>): string | undefined {
  if (kind !== 'Release' || before === undefined) return undefined;
  const former = subjectOf(before, namespace)?.targetNamespace;
  return former === scope ? undefined : former;
}

function withoutNul(event: AuditEvent): AuditEvent {
  const clean = (_key: string, value: unknown): unknown => (typeof value === 'string' ? storable(value) : value);
  return { ...(JSON.parse(JSON.stringify(event, clean)) as AuditEvent), time: event.time };
}
