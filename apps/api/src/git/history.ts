import { setImmediate as breathe } from 'node:timers/promises';
import {
  type DocumentChange,
  documentInFile,
  type DocumentRef,
  type GitDocument,
  type GitopsTree,
  type TreeLayout,
} from '@slipway/kubocd/gitops';
import { Blobs } from './blobs.js';
import type { Cache, TreeEntry } from './cache.js';
import type { DocumentCommit } from './commit.js';
import { AS_MERGED, describe, type FileChange, type LoggedCommit, readLog } from './log.js';
import { belongsToTree, Snapshot } from './snapshot.js';

function changeOf(before: GitDocument | undefined, after: GitDocument | undefined): DocumentChange[] {
  const document = after ?? before;
  if (!document || (before?.revision === after?.revision && before?.parked === after?.parked)) return [];
  return [{ kind: document.kind, namespace: document.namespace, name: document.name, before, after }];
}

function changesBetween(before: GitopsTree, after: GitopsTree): DocumentChange[] {
  // A document whose file no longer parses has not been deleted.
  const isHidden = (change: DocumentChange): boolean =>
    !change.after && Boolean(after.files.get(change.before?.file ?? '')?.problems.length);
  return after
    .changesSince(before)
    .flatMap((change) => (isHidden(change) ? [] : changeOf(change.before, change.after)));
}

/** The first `limit` commits under a cluster's path after `since`, oldest first, with the documents that each changed. */
export async function commitsSince(
  cache: Cache,
  current: Snapshot,
  layout: TreeLayout,
  { since, limit = 200 }: { since?: string; limit?: number },
): Promise<DocumentCommit[]> {
  if (!current.head || current.head === since) return [];
  // After a forced push, `since` may be a commit that the repository no longer has.
  const range = ['--ignore-missing', current.head, ...(since ? [`^${since}`] : []), '--', layout.path || '.'];
  const listed = await cache.run(['rev-list', '--first-parent', '--reverse', ...range]);
  const ids = listed.toString().split('\n').slice(0, -1).slice(0, limit);
  if (ids.length === 0) return [];
  const commits = await readLog(
    cache,
    [...AS_MERGED, '--no-walk=unsorted', '--stdin'],
    [layout.path],
    `${ids.join('\n')}\n`,
  );

  const start = await Snapshot.at(commits[0]?.parents[0], cache, current, layout.path);
  let tree = await start.tree(layout);
  const isRead = ({ path, after }: FileChange): boolean => after !== undefined && belongsToTree(layout, path, after);
  const written = commits.flatMap(({ files }) => files.filter(isRead).flatMap(({ after }) => after ?? []));
  // Most of what these commits wrote is still there, and so is parsed already.
  const blobs = current.blobs.keeping(written);
  await blobs.load(written);

  const result: DocumentCommit[] = [];
  for (const commit of commits) {
    const before = tree;
    tree = before.withFiles(
      commit.files
        .filter((change) => isRead(change) || before.files.get(change.path))
        .map((change) => [change.path, change.after && isRead(change) ? blobs.get(change.after) : undefined]),
    );
    result.push({ ...(await describe(cache, commit, layout.path)), documents: changesBetween(before, tree) });
    await breathe();
  }
  return result;
}

/** Walks one document back through its file's commits, and on into the file that it was moved from. */
export class DocumentHistory {
  private readonly blobs: Blobs;

  constructor(
    private readonly cache: Cache,
    private readonly layout: TreeLayout,
    private readonly ref: DocumentRef,
    private readonly current: GitDocument | undefined,
  ) {
    this.blobs = new Blobs(cache);
  }

  async read(head: string, limit: number): Promise<DocumentCommit[]> {
    const result: DocumentCommit[] = [];
    let file = this.current?.file ?? (await this.lastFile(head));
    let from: string | undefined = head;
    while (file && from && result.length < limit) {
      const commits: LoggedCommit[] = await readLog(this.cache, [...AS_MERGED, '--max-count=100', from], [file]);
      await this.load(commits.flatMap(({ files }) => files));
      from = undefined;
      for (const commit of commits) {
        const change = commit.files.find(({ path }) => path === file);
        const after = this.find(file, change?.after);
        const before: GitDocument | undefined =
          this.find(file, change?.before) ?? (after && (await this.removedIn(commit.commit)));
        const documents = changeOf(before, after);
        if (documents.length > 0) result.push({ ...(await describe(this.cache, commit, file)), documents });
        from = commit.parents[0];
        if (!before || before.file === file) continue;
        file = before.file;
        break;
      }
    }
    return result.slice(0, limit);
  }

  /** Where a deleted document last was. */
  private async lastFile(head: string): Promise<string | undefined> {
    const options = [...AS_MERGED, '--max-count=50', `-S${this.ref.name}`, head];
    for (const { files } of await readLog(this.cache, options, [this.layout.path])) {
      const removed = await this.removedFrom(files);
      if (removed) return removed.file;
    }
    return undefined;
  }

  private async removedIn(commit: string): Promise<GitDocument | undefined> {
    const [logged] = await readLog(this.cache, [...AS_MERGED, '--no-walk', commit], [this.layout.path]);
    return this.removedFrom(logged?.files ?? []);
  }

  private async removedFrom(changes: FileChange[]): Promise<GitDocument | undefined> {
    const files = changes.filter(({ path, before }) => before && belongsToTree(this.layout, path, before));
    await this.load(files);
    return files.flatMap(({ path, before, after }) =>
      this.find(path, after) ? [] : (this.find(path, before) ?? []),
    )[0];
  }

  private load(changes: FileChange[]): Promise<void> {
    return this.blobs.load(changes.flatMap(({ before, after }) => [before ?? [], after ?? []].flat()));
  }

  private find(path: string, entry: TreeEntry | undefined): GitDocument | undefined {
    return entry && documentInFile(path, this.blobs.get(entry), this.ref, this.current);
  }
}
