import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import {
  type DocumentChange,
  type DocumentRef,
  type GitDocument,
  type GitopsTree,
  keyOf,
} from '@slipway/kubocd/gitops';
import { type AuditEvent, AuditTrail, indexable } from '../audit/audit-trail.js';
import { GitFeeds } from '../clusters/git-feeds.js';
import { identified } from '../clusters/where.js';
import { Database, storable } from '../database/database.js';
import type { DocumentCommit } from '../git/commit.js';
import type { GitSettings } from '../git/git.settings.js';
import type { ClusterEntry } from '../settings/schema.js';
import { OwnCommits } from './own-commits.js';
import { type Step, stepsAtOnce, storedRef, Timeline, unknownActor } from './timeline.js';
import type { Turn } from './turn.js';

interface Committed {
  key: string;
  commit: DocumentCommit;
  change: DocumentChange;
}

const commitsAtOnce = 200;
const maxMessageLength = 10_000;

/** Reads each cluster's branch from its first commit on, and records what Slipway did not commit itself. */
@Injectable()
export class CommitFollower {
  /** By cluster: what this server last read to its end. */
  private readonly finished = new Map<string, { head: string; tree: GitopsTree }>();

  constructor(
    private readonly database: Database,
    private readonly feeds: GitFeeds,
    private readonly own: OwnCommits,
    private readonly timeline: Timeline,
    private readonly audit: AuditTrail,
  ) {}

  async hasNews({ name, git }: ClusterEntry): Promise<boolean> {
    const head = git && (await this.feeds.repositories.open(git).read(git)).head;
    return head !== undefined && head !== this.finished.get(name)?.head;
  }

  async follow(turn: Turn): Promise<void> {
    const { name, git } = turn.cluster;
    if (!git) return;
    const repository = this.feeds.repositories.open(git);
    let checked: string | undefined;
    for (;;) {
      const { head, tree } = await repository.read(git);
      if (!head) return;
      if (head === turn.cursor.head) return void this.finished.set(name, { head, tree });
      const commits = await repository.commits(git, { since: turn.cursor.commit ?? undefined, limit: commitsAtOnce });
      const isAffected = commits.length > 0 || tree !== this.finished.get(name)?.tree;
      if (isAffected && head !== checked && !(await this.isOnBranch(turn, git))) {
        // Another replica may merely have fetched more recently than this one.
        await repository.fetch();
        if (await this.isOnBranch(turn, git)) continue;
        await turn.move({ commit: null, previous: null, head: null, rereading: true });
      } else if (commits.length > 0) {
        checked = head;
        await this.record(turn, commits);
      } else {
        await this.recordRest(turn, head, tree);
        await turn.move({ head, rereading: false });
      }
    }
  }

  private async isOnBranch({ cursor }: Turn, git: GitSettings): Promise<boolean> {
    if (!cursor.commit) return true;
    const range = { since: cursor.previous ?? undefined, limit: 1 };
    const [first] = await this.feeds.repositories.open(git).commits(git, range);
    return first?.commit === cursor.commit;
  }

  private async record(turn: Turn, commits: DocumentCommit[]): Promise<void> {
    const all = commits.flatMap((commit) =>
      commit.documents.map((document): Committed => {
        const change = { ...document, ...storedRef(document) };
        return { key: `git/${turn.cluster.name}/${commit.commit}/${keyOf(change)}`, commit, change };
      }),
    );
    for (let start = 0; start < all.length; start += stepsAtOnce) {
      turn.signal.throwIfAborted();
      let changes = await this.timeline.unrecorded(all.slice(start, start + stepsAtOnce));
      if (turn.cursor.rereading && changes.length > 0) changes = await this.neverSeen(turn, changes);
      if (changes.length === 0) continue;
      const changeOf = await this.own.finder(turn, changes);
      const steps = changes.map((each) => stepOf(each, changeOf(each.commit, each.change)));
      await this.timeline.record(turn, 'git', steps);
    }
    await this.recordOtherFiles(turn, commits);
    await turn.move({ commit: commits.at(-1)?.commit, previous: commits.at(-2)?.commit ?? turn.cursor.commit });
  }

  /** A rebase gives old changes new commit ids, so they are known by the text that they led to. */
  private async neverSeen({ cluster }: Turn, changes: Committed[]): Promise<Committed[]> {
    const states = await this.database.documentState.groupBy({
      by: ['kind', 'namespace', 'name', 'revision'],
      where: { cluster: cluster.name, source: 'git', ...identified(changes.map(({ change }) => change)) },
    });
    const known = new Set(states.map((state) => `${keyOf(state as DocumentRef)}/${state.revision}`));
    return changes.filter(({ change }) => !known.has(`${keyOf(change)}/${change.after?.revision ?? null}`));
  }

  /** A commit that changes no document may still change a patch or a Secret. */
  private async recordOtherFiles(turn: Turn, commits: DocumentCommit[]): Promise<void> {
    const cluster = turn.cluster.name;
    const events: AuditEvent[] = [];
    for (const commit of commits.filter(({ documents }) => documents.length === 0)) {
      const entry = entryOf(commit);
      const where = { cluster, action: 'commit', actorId: entry.actor.id, message: entry.message };
      if (turn.cursor.rereading && (await this.database.auditEntry.count({ where })) > 0) continue;
      events.push({
        ...entry,
        key: `git/${cluster}/${commit.commit}`,
        time: timeOf(commit),
        cluster,
        action: 'commit',
      });
    }
    if (events.length > 0) await turn.write((transaction) => this.audit.record(events, transaction));
  }

  /** Records what changed without a commit to show for it, as when a forced push drops one. */
  private async recordRest(turn: Turn, head: string, tree: GitopsTree): Promise<void> {
    const { cluster, rereading } = turn.cursor;
    const open = { cluster, source: 'git', until: null };
    const synced = await this.database.documentState.count({ where: { ...open, present: true } });
    if (!rereading && synced === tree.documents.filter(isSynced).length) return;

    const documents = new Map(tree.documents.map((document) => [keyOf(storedRef(document)), document]));
    const states = await this.database.documentState.findMany({ where: open, omit: { manifest: true } });
    const message = rereading
      ? 'The branch was rewritten, as by a forced push. Git does not say by whom.'
      : 'No single commit shows this change, as when its file was not valid YAML for a while.';
    const entry = { actor: unknownActor, origin: 'git', message, commit: head } as const;
    const time = new Date();
    const steps = states.flatMap((state): Step[] => {
      const ref = storedRef(state as DocumentRef);
      const now = documents.get(keyOf(ref));
      const isUnreadable = !now && tree.problems.some(({ file }) => file === state.file);
      const isSameText = state.revision === (now?.revision ?? null);
      if (isUnreadable || (isSameText && state.present === isSynced(now))) return [];
      const facts = { commit: head, awaited: true, ...factsOf(now) };
      const told = { ...entry, action: isSameText ? parkingOf(now) : undefined };
      return [{ ...ref, key: `git/after/${state.id}`, time, after: now, parked: now?.parked, facts, entry: told }];
    });
    for (let start = 0; start < steps.length; start += stepsAtOnce) {
      await this.timeline.record(turn, 'git', steps.slice(start, start + stepsAtOnce));
    }
  }
}

function stepOf({ key, commit, change }: Committed, changeId: string | undefined): Step {
  const { before, after, ...ref } = change;
  const entry = entryOf(commit);
  // An edit of comments or layout never shows in the cluster.
  const awaited = !isDeepStrictEqual(isSynced(before) && before?.object, isSynced(after) && after?.object);
  const action = before?.revision === after?.revision ? parkingOf(after) : undefined;
  return {
    ...ref,
    key,
    time: timeOf(commit),
    before: before?.text,
    after,
    parked: after?.parked,
    facts: { author: entry.actor.name, commit: commit.commit, changeId, awaited, ...factsOf(after) },
    entry: changeId ? undefined : { ...entry, action },
  };
}

function entryOf({ commit, author, message }: DocumentCommit): NonNullable<Step['entry']> {
  const actor = { id: indexable(author.email.toLowerCase() || author.name), name: indexable(author.name) };
  return { actor, origin: 'git', commit, message: storable(message.slice(0, maxMessageLength)) };
}

/** A committer's clock may be wrong, and an entry from the future would stay at the head of the trail. */
function timeOf({ time }: DocumentCommit): Date {
  const now = new Date();
  return time < now ? time : now;
}

function isSynced(document: GitDocument | undefined): boolean {
  return document !== undefined && !document.parked;
}

function parkingOf(document: GitDocument | undefined): string {
  return isSynced(document) ? 'unpark' : 'park';
}

function factsOf(document: GitDocument | undefined): Step['facts'] {
  const patched = document?.notices.some(({ code }) => ['kustomize-patch', 'helm-values', 'sops'].includes(code));
  return { file: document?.file, patched };
}
