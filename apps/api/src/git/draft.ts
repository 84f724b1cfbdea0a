import { EditRefused, foldersAbove, type GitopsTree, isWithin, type TreeLayout } from '@slipway/kubocd/gitops';
import { blobIdOf, type NewCommit } from './cache.js';
import type { CommitRequest } from './commit.js';
import { layoutKey, Snapshot } from './snapshot.js';
import { messageWithTrailer } from './trailer.js';

type Files = Map<string, string | null>;

function caughtUp(tree: GitopsTree, files: Files): GitopsTree {
  return tree.withTexts([...files].filter(([path]) => isWithin(path, tree.layout.path)));
}

/** Commits that are not pushed yet. Each request is checked against those before it. */
export class Draft {
  readonly commits: NewCommit[] = [];
  private trees = new Map<string, GitopsTree>();
  private readonly written: Files = new Map();

  constructor(private readonly base: Snapshot) {}

  /** Adds the request's commit, or nothing if it throws or changes no file. */
  async add({ clusters, author, message, changeId }: CommitRequest): Promise<NewCommit | undefined> {
    for (const { layout } of clusters) await this.open(layout);
    const trees = new Map(this.trees);
    const files: Files = new Map();
    for (const { layout, edits } of clusters) {
      const key = layoutKey(layout);
      const result = (trees.get(key) as GitopsTree).edit(edits);
      // Two clusters' paths may overlap.
      for (const [other, tree] of trees) trees.set(other, other === key ? result.tree : caughtUp(tree, result.files));
      for (const [path, text] of result.files) files.set(this.checked(path, layout), text);
    }
    if (files.size === 0) return undefined;

    this.trees = trees;
    for (const [path, text] of files) this.written.set(path, text);
    const commit = {
      author,
      message: messageWithTrailer(message, changeId),
      files: Array.from(files, ([path, text]) => ({ path, text, mode: this.modeOf(path) })),
    };
    this.commits.push(commit);
    return commit;
  }

  /** The snapshot of the pushed head, made without reading anything back. */
  landedAs(head: string): Snapshot {
    const entries = new Map(this.base.entries);
    for (const [path, text] of this.written) {
      if (text === null) entries.delete(path);
      else entries.set(path, { mode: this.modeOf(path), id: blobIdOf(text) });
    }
    const snapshot = new Snapshot(head, entries, this.base);
    for (const tree of this.trees.values()) {
      snapshot.adopt(tree);
      for (const path of this.written.keys()) {
        const [entry, file] = [entries.get(path), tree.files.get(path)];
        if (entry && file) snapshot.blobs.add(entry.id, file);
      }
    }
    return snapshot;
  }

  private async open(layout: TreeLayout): Promise<void> {
    const key = layoutKey(layout);
    if (!this.trees.has(key)) this.trees.set(key, caughtUp(await this.base.tree(layout), this.written));
  }

  private modeOf(path: string): string {
    return this.base.entries.get(path)?.mode ?? '100644';
  }

  /** Git would silently replace a file that is in the way of a folder, and the other way round. */
  private checked(path: string, layout: TreeLayout): string {
    const { entries } = this.base;
    if (!isWithin(path, layout.path)) throw new EditRefused(`${path} is outside the cluster's path.`);
    if (entries.has(path)) return path;
    const obstacle =
      foldersAbove(path).find((folder) => entries.has(folder)) ??
      [...entries.keys()].find((each) => isWithin(each, path));
    if (obstacle) throw new EditRefused(`${path} cannot be created, because ${obstacle} is in its way.`);
    return path;
  }
}
