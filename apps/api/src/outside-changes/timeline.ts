import { Injectable } from '@nestjs/common';
import type { DocumentSource } from '@slipway/contracts';
import { type DocumentRef, keyOf } from '@slipway/kubocd/gitops';
import { type Subject, subjectOf } from '@slipway/kubocd/plan';
import { type AuditEvent, AuditTrail, indexable } from '../audit/audit-trail.js';
import { identified } from '../clusters/where.js';
import { Database, type DocumentState, storable, type Transaction } from '../database/database.js';
import { groupBy } from '../group-by.js';
import { HistoryMasker } from './history-masker.js';
import type { Turn } from './turn.js';

/** A document enters a new state. Its texts are still in clear. */
export interface Step extends DocumentRef {
  key: string;
  time: Date;
  before?: string;
  after?: { text: string; revision: string };
  parked?: boolean;
  /** It was found after a gap in the watch. */
  unseen?: boolean;
  facts: Partial<Pick<DocumentState, 'author' | 'commit' | 'file' | 'changeId' | 'awaited' | 'patched'>>;
  /** Absent where another entry already tells of this change. */
  entry?: Pick<AuditEvent, 'actor' | 'origin' | 'message' | 'commit'> & { action?: string };
}

type NewState = Omit<DocumentState, 'id' | keyof Step['facts']> & Step['facts'];

/** How many steps to mask and store at a time. Requests are served in between. */
export const stepsAtOnce = 100;

export const unknownActor = { id: 'unknown', name: 'Unknown' };

/** The name under which a document's states are stored. */
export function storedRef({ kind, namespace, name }: DocumentRef): DocumentRef {
  return { kind, namespace: indexable(namespace), name: indexable(name) };
}

export function byDocument<Item extends { kind: string; namespace: string; name: string }>(
  items: Item[],
): Map<string, Item[]> {
  return groupBy(items, (item) => keyOf(item as DocumentRef));
}

/** Keeps each document's states in Git and in its cluster, and the audit entries of the steps between them. */
@Injectable()
export class Timeline {
  constructor(
    private readonly database: Database,
    private readonly masker: HistoryMasker,
    private readonly audit: AuditTrail,
  ) {}

  /** Leaves out what is already recorded, and repeats. */
  async unrecorded<Item extends { key: string }>(items: Item[]): Promise<Item[]> {
    const where = { key: { in: items.map(({ key }) => key) } };
    const rows = await this.database.documentState.findMany({ where, select: { key: true } });
    const known = new Set(rows.map(({ key }) => key));
    return items.filter(({ key }) => !known.has(key) && known.add(key));
  }

  async record(
    turn: Turn,
    source: DocumentSource,
    steps: Step[],
    alongside?: (transaction: Transaction) => Promise<unknown>,
  ): Promise<void> {
    const cluster = turn.cluster.name;
    const subjects = new Map<string, Subject | undefined>();
    for (const { before, after, entry, namespace } of steps) {
      for (const text of [entry && before, after?.text]) {
        if (text && !subjects.has(text)) subjects.set(text, subjectOf(text, namespace));
      }
    }
    const masked = await this.masker.mask(turn.cluster, subjects);
    const open = await this.database.documentState.findMany({
      where: { cluster, source, until: null, ...identified(steps) },
    });
    const latest = new Map<string, NewState>(open.map((state) => [keyOf(state as DocumentRef), state]));

    const states: NewState[] = [];
    const events: AuditEvent[] = [];
    for (const step of steps) {
      const { key, kind, namespace, name, before, after, entry } = step;
      const previous = latest.get(keyOf(step));
      // Commit times need not rise, and a field manager's has whole seconds.
      const since = previous && previous.since > step.time ? previous.since : step.time;
      const subject = subjects.get(after?.text ?? '');
      const manifest = after && storable(masked.get(after.text) ?? '');
      const state: NewState = {
        ...{ key, cluster, source, kind, namespace, name, since, until: null, endedUnseen: false },
        ...placeOf(step, subject, after ? undefined : previous),
        ...step.facts,
        present: after !== undefined && !step.parked,
        revision: after?.revision ?? null,
        manifest: manifest ?? null,
      };
      if (previous) Object.assign(previous, { until: since, endedUnseen: step.unseen ?? false });
      latest.set(keyOf(step), state);
      states.push(state);
      if (!entry) continue;
      const earlier = (before ? masked.get(before) : previous?.manifest) ?? undefined;
      const earlierTag = before ? subjects.get(before)?.package?.tag : previous?.tag;
      events.push({
        ...{ key, time: since, cluster, kind, namespace, name, before: earlier, after: manifest },
        ...{ scope: state.scope, repository: state.repository ?? undefined, tag: state.tag ?? undefined },
        ...entry,
        action: entry.action ?? actionOf(earlier, manifest, (earlierTag ?? null) !== state.tag),
      });
    }

    await turn.write(async (transaction) => {
      for (const ended of groupBy(open, ({ until, endedUnseen }) => `${until?.getTime()}/${endedUnseen}`).values()) {
        const [{ until, endedUnseen }] = ended as [DocumentState];
        const where = { id: { in: ended.map(({ id }) => id) } };
        await transaction.documentState.updateMany({ where, data: { until, endedUnseen } });
      }
      await transaction.documentState.createMany({ data: states });
      await this.audit.record(events, transaction);
      await alongside?.(transaction);
    });
  }
}

/** A deletion stays with the namespace and Package of what was deleted. */
function placeOf(
  { kind, namespace, name }: DocumentRef,
  subject: Subject | undefined,
  deleted: NewState | undefined,
): Pick<NewState, 'scope' | 'repository' | 'tag'> {
  if (deleted) return { scope: deleted.scope, repository: deleted.repository, tag: deleted.tag };
  const source = subject?.package;
  return {
    scope: indexable(subject?.targetNamespace ?? (kind === 'Namespace' ? name : namespace)),
    repository: source ? indexable(source.repository) : null,
    tag: source ? indexable(source.tag) : null,
  };
}

function actionOf(before: string | undefined, after: string | undefined, hasNewTag: boolean): string {
  if (after === undefined) return 'delete';
  if (before === undefined) return 'create';
  return hasNewTag ? 'upgrade' : 'edit';
}
