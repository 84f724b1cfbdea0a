import { Inject, Injectable } from '@nestjs/common';
import type { AuditOutcome, Route } from '@slipway/contracts';
import { Database, storable, type Transaction } from '../database/database.js';
import { LOG, type Log } from '../log.js';

/** What happened. Whoever records it has already put stand-ins in place of secrets. */
export interface AuditEvent {
  actor: { id: string; name: string };
  action: string;
  message: string;
  /** `succeeded` unless given. */
  outcome?: AuditOutcome;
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

/** An index entry holds about 2,700 bytes, and a refused Change may name anything. */
const maxNameLength = 253;

@Injectable()
export class AuditTrail {
  constructor(
    private readonly database: Database,
    @Inject(LOG) private readonly log: Log,
  ) {}

  async record(events: AuditEvent | AuditEvent[], transaction: Transaction = this.database): Promise<void> {
    const data = [events].flat().map((event) => {
      const { actor, outcome = 'succeeded', ...rest } = withoutNul(event);
      const [scope, name, repository] = [rest.scope, rest.name, rest.repository].map((text) =>
        text?.slice(0, maxNameLength),
      );
      return { ...rest, scope, name, repository, outcome, actorId: actor.id, actorName: actor.name };
    });
    const omit = { key: true, before: true, after: true } as const;
    for (const entry of await transaction.auditEntry.createManyAndReturn({ data, omit, skipDuplicates: true })) {
      this.log.info({ audit: { ...entry, id: String(entry.id) } }, 'audit');
    }
  }
}

function withoutNul(event: AuditEvent): AuditEvent {
  const clean = (_key: string, value: unknown): unknown => (typeof value === 'string' ? storable(value) : value);
  return { ...(JSON.parse(JSON.stringify(event, clean)) as AuditEvent), time: event.time };
}
