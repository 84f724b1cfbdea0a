import { Injectable } from '@nestjs/common';
import type { DocumentSource } from '@slipway/contracts';
import { type DocumentRef, keyOf } from '@slipway/kubocd/gitops';
import { type Subject, subjectOf } from '@slipway/kubocd/plan';
import { type AuditEvent, AuditTrail, indexable } from '../audit/audit-trail.js';
import { identified } from '../clusters/where.js';
import { Database, type DocumentState, storable, type Transaction } from '../database/database.js';
import { groupBy } from '../group-by.js';
import { Masker } from '../plans/masker.js';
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
type MaskedText = Pick<NewState, 'manifest' | 'repository' | 'tag'> & { scope?: string };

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
    private readonly masker: Masker,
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
    const texts = await this.read(turn, steps);
    const where = { cluster, source, until: null, ...identified(steps) };
    const open = await this.database.documentState.findMany({ where });
    const latest = new Map<string, NewState>(open.map((state) => [keyOf(state as DocumentRef), state]));

    const states: NewState[] = [];
    const events: AuditEvent[] = [];
    for (const step of steps) {
      const previous = latest.get(keyOf(step));
      const state = { ...stateAfter(step, previous, texts.get(step.after?.text)), cluster, source };
      if (previous) Object.assign(previous, { until: state.since, endedUnseen: step.unseen ?? false });
      latest.set(keyOf(step), state);
      states.push(state);
      if (step.entry) events.push(eventOf(step.entry, texts.get(step.before) ?? previous, state));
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

  private async read({ cluster }: Turn, steps: Step[]): Promise<Map<string | undefined, MaskedText>> {
    const subjects = new Map<string, Subject | undefined>();
    for (const { before, after, entry, namespace } of steps) {
      for (const text of [entry && before, after?.text]) {
        if (text && !subjects.has(text)) subjects.set(text, subjectOf(text, namespace));
      }
    }
    const masked = await this.masker.mask(cluster, [...subjects.keys()]);
    return new Map([...subjects].map(([text, subject], at) => [text, maskedText(masked[at] ?? '', subject)]));
  }
}

function maskedText(manifest: string, subject: Subject | undefined): MaskedText {
  const source = subject?.package;
  return {
    manifest: storable(manifest),
    scope: subject?.targetNamespace && indexable(subject.targetNamespace),
    repository: source ? indexable(source.repository) : null,
    tag: source ? indexable(source.tag) : null,
  };
}

function stateAfter(
  step: Step,
  previous: NewState | undefined,
  text?: MaskedText,
): Omit<NewState, 'cluster' | 'source'> {
  const { key, kind, namespace, name, time, after } = step;
  // A deletion stays with the target namespace and Package of what was deleted.
  const { scope, repository = null, tag = null } = text ?? previous ?? {};
  return {
    ...step.facts,
    key,
    kind,
    namespace,
    name,
    // Commit times need not rise, and a field manager's has whole seconds.
    since: previous && previous.since > time ? previous.since : time,
    until: null,
    endedUnseen: false,
    present: after !== undefined && !step.parked,
    revision: after?.revision ?? null,
    manifest: text?.manifest ?? null,
    scope: scope ?? (kind === 'Namespace' ? name : namespace),
    repository,
    tag,
  };
}

function eventOf(entry: NonNullable<Step['entry']>, before: MaskedText | undefined, after: NewState): AuditEvent {
  const { key, cluster, scope, kind, namespace, name } = after;
  return {
    ...entry,
    action: entry.action ?? actionOf(before, after),
    key,
    time: after.since,
    cluster,
    scope,
    kind,
    namespace,
    name,
    repository: after.repository ?? undefined,
    tag: after.tag ?? undefined,
    before: before?.manifest ?? undefined,
    after: after.manifest ?? undefined,
  };
}

function actionOf(before: MaskedText | undefined, after: MaskedText): string {
  if (!after.manifest) return 'delete';
  if (!before?.manifest) return 'create';
  return before.tag === after.tag ? 'edit' : 'upgrade';
}
