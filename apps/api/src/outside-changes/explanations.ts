import { keyOf } from '@slipway/kubocd/gitops';
import type { Sighting } from '../clusters/sightings.js';
import { identified } from '../clusters/where.js';
import type { AuditEntry, Database, DocumentState } from '../database/database.js';
import { fulfils } from './same-document.js';
import { byDocument, type Step } from './timeline.js';

/** How long after the next commit Flux may still apply the one before. */
const syncLag = 3600_000;
/** How far a committer's clock may be ahead of the cluster's. */
const clockSkew = 300_000;
const syncers = /^(kustomize-controller|helm-controller|argocd)/;

export function isBySyncer({ owner, manager }: Sighting): boolean {
  return manager ? syncers.test(manager) : owner !== undefined;
}

/** The recorded commits and applies that have yet to be seen in a cluster. Each explains one sighting. */
export class Explanations {
  /** The ids of Git's states that are no longer awaited. */
  readonly arrived: bigint[] = [];

  static async load(database: Database, cluster: string, sightings: Sighting[]): Promise<Explanations> {
    const documents = { cluster, ...identified(sightings) };
    const changeIds = sightings.flatMap(({ changeId }) => changeId ?? []);
    const deleted = identified(sightings.filter(({ after }) => !after)).OR.map((each) => ({
      ...each,
      action: 'delete',
    }));
    const [committed, applied] = await Promise.all([
      database.documentState.findMany({
        where: { ...documents, source: 'git', awaited: true },
        orderBy: { id: 'asc' },
      }),
      database.auditEntry.findMany({
        where: { cluster, route: 'apply', outcome: 'succeeded', OR: [{ changeId: { in: changeIds } }, ...deleted] },
        orderBy: { id: 'desc' },
      }),
    ]);
    const seen = await database.documentState.findMany({
      where: { ...documents, source: 'api', changeId: { in: applied.map(({ changeId }) => changeId ?? '') } },
      select: { changeId: true, kind: true, namespace: true, name: true },
    });
    const spent = new Set(seen.map(editOf));
    return new Explanations(
      byDocument(committed),
      new Map(applied.flatMap((entry) => (spent.has(editOf(entry)) ? [] : [[editOf(entry), entry]]))),
    );
  }

  private constructor(
    private readonly committed: Map<string, DocumentState[]>,
    private readonly applied: Map<string, AuditEntry>,
  ) {}

  /** Who really made this change, if it is already in the audit trail. */
  take(sighting: Sighting): Step['facts'] | undefined {
    return this.takeApply(sighting) ?? this.takeCommit(sighting);
  }

  private takeApply(sighting: Sighting): Step['facts'] | undefined {
    const { after } = sighting;
    for (const [edit, entry] of this.applied) {
      // A deletion leaves no annotation to tell whose it was.
      const changeId = after ? sighting.changeId : entry.changeId;
      if (edit !== editOf({ ...sighting, changeId }) || !fulfils(after?.manifest, entry.after)) continue;
      this.applied.delete(edit);
      return { author: entry.actorName, changeId };
    }
    return undefined;
  }

  private takeCommit(sighting: Sighting): Step['facts'] | undefined {
    const { before, after } = sighting;
    const time = sighting.found === 'first' ? Date.now() : sighting.time.getTime();
    const states = this.committed.get(keyOf(sighting)) ?? [];
    const isDue = ({ since, until }: DocumentState): boolean =>
      since.getTime() < time + clockSkew && (until === null || until.getTime() > time - syncLag);
    const isMet = ({ present, manifest }: DocumentState): boolean => {
      const wanted = present ? manifest : null;
      // Where both sides fit, only a secret or a label changed, which anyone may have done.
      return fulfils(after?.manifest, wanted) && (isBySyncer(sighting) || !fulfils(before?.manifest, wanted));
    };
    const due = states.filter(isDue);
    const state =
      due.find(isMet) ?? due.findLast(({ patched }) => patched && after !== undefined && isBySyncer(sighting));
    if (!state) return undefined;
    this.arrived.push(...states.splice(0, states.indexOf(state) + 1).map(({ id }) => id));
    return { author: state.author, commit: state.commit };
  }
}

function editOf(edit: Partial<Pick<AuditEntry, 'changeId' | 'kind' | 'namespace' | 'name'>>): string {
  return [edit.changeId, edit.kind, edit.namespace, edit.name].join('/');
}
