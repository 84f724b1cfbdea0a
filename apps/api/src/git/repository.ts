import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { type DocumentRef, EditConflict, type GitopsTree, type TreeLayout } from '@slipway/kubocd/gitops';
import pLimit from 'p-limit';
import { Cache, type NewCommit } from './cache.js';
import type { CommitRequest, CommitResult, DocumentCommit } from './commit.js';
import { Draft } from './draft.js';
import { GitError } from './git-error.js';
import type { GitSettings } from './git.settings.js';
import { commitsSince, DocumentHistory } from './history.js';
import { findTrailer } from './log.js';
import { Remote } from './remote.js';
import { Snapshot } from './snapshot.js';

const MAX_PUSHES = 12;
const MAX_UNCLEAR_PUSHES = 2;
const BURST_GAP_MS = 25;
const LONGEST_BURST_MS = 400;
const SLIPWAY = { name: 'Slipway', email: 'slipway@localhost' };

interface Waiting {
  request: CommitRequest;
  resolve(result: CommitResult): void;
  reject(error: unknown): void;
}

function resultOf(commit: string | undefined, written?: NewCommit): CommitResult {
  return { commit, files: written?.files.map(({ path }) => path) ?? [] };
}

/** One branch of a Git repository. Reads come from a local cache and never wait for the host. */
export class GitRepository {
  private readonly closing = new AbortController();
  private readonly cache: Cache;
  private readonly remote: Remote;
  /** Fetches and pushes take turns, as they move the same refs. */
  private readonly inTurn = pLimit(1);
  private snapshot: Promise<Snapshot> | undefined;
  private nextFetch: Promise<string | undefined> | undefined;
  private waiting: Waiting[] = [];

  constructor(settings: GitSettings, folder: string) {
    setMaxListeners(0, this.closing.signal);
    this.cache = new Cache(folder, this.closing.signal);
    this.remote = new Remote(settings, this.cache);
  }

  /** Clusters that share a repository need to give its credentials only once. */
  share(settings: GitSettings): void {
    this.remote.settings = { ...settings, ...this.remote.settings };
  }

  /** Returns the head, or undefined for an empty repository. */
  fetch(): Promise<string | undefined> {
    return (this.nextFetch ??= this.inTurn(async () => {
      this.nextFetch = undefined;
      return (await this.refresh()).head;
    }));
  }

  async read(layout: TreeLayout): Promise<{ head: string | undefined; tree: GitopsTree }> {
    const snapshot = await this.current();
    return { head: snapshot.head, tree: await snapshot.tree(layout) };
  }

  /** Commits that arrive while the host is busy with earlier ones share the next fetch and push. */
  commit(request: CommitRequest): Promise<CommitResult> {
    return new Promise((resolve, reject) => {
      if (this.waiting.push({ request, resolve, reject }) === 1) void this.inTurn(() => this.deliverWaiting());
    });
  }

  /**
   * Commits to a pull request's branch, which starts from the head if it does not exist yet. Base revisions are
   * checked against the head; the text then replaces whatever the branch proposed for that document.
   */
  propose(branch: string, request: CommitRequest): Promise<CommitResult> {
    return this.inTurn(() =>
      this.untilPushed(async () => {
        const main = await this.refresh();
        if (!main.head)
          throw new GitError('failed', `${this.settings.url} is empty, so a pull request has no branch to go to.`);
        await new Draft(main).add(request);
        const tip = await this.remote.fetch(branch);
        const base = tip ? await Snapshot.at(tip, this.cache, main) : main;
        const draft = new Draft(base);
        const written = await draft.add(await rebased(request, base));
        if (!written) return resultOf(tip);
        const [commit] = (await this.push(draft, base, branch)) ?? [];
        return commit ? resultOf(commit, written) : undefined;
      }),
    );
  }

  /** Fetches a pull request's branch. Undefined if it is gone. */
  async readBranch(branch: string, layout: TreeLayout): Promise<GitopsTree | undefined> {
    const tip = await this.inTurn(() => this.remote.fetch(branch));
    return tip ? (await Snapshot.at(tip, this.cache, await this.current())).tree(layout) : undefined;
  }

  deleteBranch(branch: string): Promise<void> {
    return this.inTurn(() => this.remote.deleteBranch(branch));
  }

  /** Asks the host whether a Change has landed, on this branch or on a pull request's. */
  async findChange(changeId: string, branch?: string): Promise<string | undefined> {
    const head = await (branch ? this.inTurn(() => this.remote.fetch(branch)) : this.fetch());
    return head && findTrailer(this.cache, head, changeId, []);
  }

  /** Oldest first. With `limit` commits returned there may be more, after the last one. */
  async commits(layout: TreeLayout, range: { since?: string; limit?: number } = {}): Promise<DocumentCommit[]> {
    return commitsSince(this.cache, await this.current(), layout, range);
  }

  /** Newest first. */
  async history(layout: TreeLayout, ref: DocumentRef, limit = 100): Promise<DocumentCommit[]> {
    const { head, tree } = await this.read(layout);
    return head ? new DocumentHistory(this.cache, layout, ref, tree.find(ref)).read(head, limit) : [];
  }

  /** Stops whatever Git is doing. A push that is cut short is reported as unclear. */
  async close(): Promise<void> {
    this.closing.abort();
    await this.inTurn(() => undefined);
  }

  private get settings(): GitSettings {
    return this.remote.settings;
  }

  private current(): Promise<Snapshot> {
    // A damaged cache reads as empty until the next fetch repairs it.
    return (this.snapshot ??= this.cache
      .headOf(this.settings.branch)
      .then((head) => Snapshot.at(head, this.cache))
      .catch(() => Snapshot.at(undefined, this.cache)));
  }

  private async refresh(): Promise<Snapshot> {
    const { url, branch } = this.settings;
    const previous = await this.current();
    const head = await this.remote.fetch(branch);
    const others = head ? [] : (await this.remote.branches()).filter((name) => name !== branch);
    if (others.length > 0) {
      throw new GitError(
        'failed',
        `${url} has no branch ${branch}. Set git.branch to one of: ${others.slice(0, 10).join(', ')}.`,
      );
    }
    if (head === previous.head) return previous;
    const snapshot = await Snapshot.at(head, this.cache, previous);
    this.snapshot = Promise.resolve(snapshot);
    return snapshot;
  }

  private async deliverWaiting(): Promise<void> {
    // Those that arrive during the fetch come along. Their base is as fresh as it can be, and the push checks it.
    const [fetched] = await Promise.allSettled([this.refresh()]);
    await this.burstEnded();
    const batch = this.waiting.splice(0);
    if (fetched.status === 'fulfilled') await this.deliver(batch, fetched.value);
    else for (const each of batch) each.reject(fetched.reason);
  }

  /** A commit on its own goes at once. While others keep arriving, one push for all is quicker than several. */
  private async burstEnded(): Promise<void> {
    const deadline = performance.now() + LONGEST_BURST_MS;
    for (let seen = 1; this.waiting.length > seen && performance.now() < deadline;) {
      seen = this.waiting.length;
      await sleep(BURST_GAP_MS);
    }
  }

  private async deliver(batch: Waiting[], fetched?: Snapshot): Promise<void> {
    try {
      const settle = await this.untilPushed(async (attempt) =>
        this.tryBatch(batch, (attempt === 0 && fetched) || (await this.refresh())),
      );
      for (const each of settle) each();
    } catch (error) {
      // A hook judges a push as a whole, so one refused commit must not fail those beside it.
      const isShared = error instanceof GitError && error.reason === 'refused' && batch.length > 1;
      const half = Math.ceil(batch.length / 2);
      for (const part of isShared ? [batch.slice(0, half), batch.slice(half)] : []) await this.deliver(part);
      for (const each of isShared ? [] : batch) each.reject(error);
    }
  }

  /**
   * Returns how to answer each request, or undefined after a lost race. Even a conflict waits for the push, because
   * the commit that it conflicts with may not land.
   */
  private async tryBatch(batch: Waiting[], base: Snapshot): Promise<(() => void)[] | undefined> {
    const draft = new Draft(base);
    let ids: string[] | undefined = [];
    const answers: (() => void)[] = [];
    for (const waiting of batch) {
      try {
        const written = await draft.add(waiting.request);
        answers.push(() => waiting.resolve(resultOf(written && ids?.[draft.commits.indexOf(written)], written)));
      } catch (error) {
        const landed = error instanceof EditConflict && (await this.landedBefore(waiting.request, base));
        answers.push(() => (landed ? waiting.resolve(landed) : waiting.reject(error)));
      }
    }
    if (draft.commits.length === 0) return answers;
    ids = await this.push(draft, base, this.settings.branch);
    const head = ids?.at(-1);
    if (head) this.snapshot = Promise.resolve(draft.landedAs(head));
    return head ? answers : undefined;
  }

  /** A Change that has landed conflicts with itself. */
  private async landedBefore(
    { changeId, clusters }: CommitRequest,
    { head }: Snapshot,
  ): Promise<CommitResult | undefined> {
    const commit =
      head &&
      (await findTrailer(
        this.cache,
        head,
        changeId,
        clusters.map(({ layout }) => layout.path),
      ));
    if (!commit) return undefined;
    const names = await this.cache.run(['diff-tree', '-r', '-z', '--root', '--name-only', '--no-commit-id', commit]);
    return { commit, files: names.toString().split('\0').slice(0, -1) };
  }

  private async push(draft: Draft, base: Snapshot, branch: string): Promise<string[] | undefined> {
    const ids = await this.cache.writeCommits(base.head, draft.commits, this.settings.committer ?? SLIPWAY);
    return (await this.remote.push(ids.at(-1) ?? '', branch)) ? ids : undefined;
  }

  /** Repeats an attempt that lost a race or whose push was unclear. Each one fetches, so it sees what has landed. */
  private async untilPushed<T>(attempt: (number: number) => Promise<T | undefined>): Promise<T> {
    const unclear: GitError[] = [];
    for (let number = 0; number < MAX_PUSHES; number++) {
      try {
        const result = await attempt(number);
        if (result) return result;
      } catch (error) {
        const isUnclear = error instanceof GitError && error.reason === 'unclear';
        if (!isUnclear || unclear.push(error) > MAX_UNCLEAR_PUSHES) throw unclear[0] ?? error;
      }
      await sleep(Math.random() * Math.min(10 * 2 ** number, 1000));
    }
    const { url } = this.settings;
    throw (
      unclear[0] ??
      new GitError(
        'failed',
        `Other writers got to ${url} first ${MAX_PUSHES} times in a row, or its branch is locked. Try again.`,
      )
    );
  }
}

/** The same edits, starting from what a pull request's branch has. */
async function rebased(request: CommitRequest, base: Snapshot): Promise<CommitRequest> {
  const clusters = request.clusters.map(async ({ layout, edits }) => {
    const tree = await base.tree(layout);
    const rebasedEdits = edits.map((edit) => ({ ...edit, base: tree.find(edit)?.revision }));
    return { layout, edits: rebasedEdits.filter((edit) => edit.text !== null || edit.base !== undefined) };
  });
  return { ...request, clusters: await Promise.all(clusters) };
}
