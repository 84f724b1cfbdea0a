import { GitopsTree, isWithin, isYamlFile, type TreeLayout } from '@slipway/kubocd/gitops';
import { Blobs, isRegularFile } from './blobs.js';
import type { Cache, TreeEntry } from './cache.js';

export function layoutKey({ path, roots, pattern }: TreeLayout): string {
  return JSON.stringify([path, roots, pattern]);
}

/** YAML files under the cluster's path, and links or submodules that stand where a folder or such a file could. */
export function belongsToTree(layout: TreeLayout, path: string, entry: TreeEntry): boolean {
  // A name that is not UTF-8 could not be written back under the same name.
  if (isRegularFile(entry)) return isWithin(path, layout.path) && isYamlFile(path) && !path.includes('\uFFFD');
  if (isWithin(layout.path, path)) return true;
  return isWithin(path, layout.path) && (isYamlFile(path) || !/\.\w+$/.test(path));
}

/** The files of one commit, and each cluster's tree in it. */
export class Snapshot {
  readonly blobs: Blobs;
  private readonly loading = new Map<string, Promise<GitopsTree>>();
  /** The latest tree built for each layout, at this commit or an earlier one. */
  private readonly latest: Map<string, GitopsTree>;

  /** With a folder, it holds only the files below that. */
  static async at(head: string | undefined, cache: Cache, previous?: Snapshot, folder = ''): Promise<Snapshot> {
    return new Snapshot(head, head ? await cache.entriesAt(head, folder) : new Map(), previous ?? new Blobs(cache));
  }

  constructor(
    readonly head: string | undefined,
    readonly entries: ReadonlyMap<string, TreeEntry>,
    previous: Snapshot | Blobs,
  ) {
    this.blobs = previous instanceof Snapshot ? previous.blobs.keeping(entries.values()) : previous;
    this.latest = new Map(previous instanceof Snapshot ? previous.latest : []);
  }

  tree(layout: TreeLayout): Promise<GitopsTree> {
    const key = layoutKey(layout);
    let tree = this.loading.get(key);
    if (!tree) {
      this.loading.set(key, (tree = this.build(layout)));
      tree.catch(() => this.loading.delete(key));
    }
    return tree;
  }

  /** Takes a tree that is known to be this commit's. */
  adopt(tree: GitopsTree): void {
    this.loading.set(layoutKey(tree.layout), Promise.resolve(tree));
    this.latest.set(layoutKey(tree.layout), tree);
  }

  private async build({ path, roots, pattern }: TreeLayout): Promise<GitopsTree> {
    const layout = { path, roots, pattern };
    const entries = [...this.entries].filter(([file, entry]) => belongsToTree(layout, file, entry));
    await this.blobs.load(entries.map(([, entry]) => entry));
    const files = new Map(entries.map(([file, entry]) => [file, this.blobs.get(entry)]));
    const previous = this.latest.get(layoutKey(layout));
    const tree = previous?.withOnly(files) ?? GitopsTree.of(layout, files);
    this.latest.set(layoutKey(layout), tree);
    return tree;
  }
}
