import { type DocumentIndex, indexDocuments, reindexFile } from './document-index.js';
import {
  type DocumentEdit,
  type DocumentRef,
  EditConflict,
  EditRefused,
  type FileProblem,
  type GitDocument,
  keyOf,
  type TreeLayout,
} from './document.js';
import { LayeredMap } from './layered-map.js';
import { type ParsedFile, parseFile } from './parsed-file.js';
import { namespaceUnder } from './placed-documents.js';
import { SyncMap } from './sync-map.js';
import { filesAfter, readManifest } from './tree-edit.js';

const FEW_FILES = 50;

export interface EditResult {
  /** The new text of each file that differs, or null for one to delete. */
  files: Map<string, string | null>;
  /** Each edited document as it will read back; undefined for a deleted one. */
  documents: (GitDocument | undefined)[];
  tree: GitopsTree;
}

export interface DocumentChange extends DocumentRef {
  before?: GitDocument;
  after?: GitDocument;
}

/** The Releases, Contexts, Configs and Namespaces under one cluster's path. It never changes: an edit gives a new one. */
export class GitopsTree {
  private listed: GitDocument[] | undefined;

  /**
   * @param files The YAML files under the cluster's path, and as unreadable files whatever must not be written through.
   * @param previous An earlier state of the tree, whose work is reused for the files that are the same.
   */
  static of(layout: TreeLayout, files: ReadonlyMap<string, ParsedFile>, previous?: GitopsTree): GitopsTree {
    const syncMap = new SyncMap(layout, files);
    return new GitopsTree(layout, new LayeredMap(files), syncMap, indexDocuments(files, syncMap, previous?.index));
  }

  private constructor(
    readonly layout: TreeLayout,
    readonly files: LayeredMap<ParsedFile>,
    readonly syncMap: SyncMap,
    private readonly index: DocumentIndex,
  ) {}

  get documents(): readonly GitDocument[] {
    return (this.listed ??= Array.from(this.index.documents.all().values(), ({ document }) => document));
  }

  get problems(): readonly FileProblem[] {
    return this.index.problems;
  }

  find(ref: DocumentRef): GitDocument | undefined {
    return this.index.documents.get(keyOf(ref))?.document;
  }

  /** The documents that may differ from an earlier tree's, in text or otherwise. */
  changesSince(earlier: GitopsTree): DocumentChange[] {
    return this.index.documents.keysThatDiffer(earlier.index.documents).flatMap((key) => {
      const [before, after] = [earlier, this].map(({ index }) => index.documents.get(key)?.document);
      const document = after ?? before;
      return document ? { kind: document.kind, namespace: document.namespace, name: document.name, before, after } : [];
    });
  }

  /** Which document a submitted text stands for, given that a Kustomization may supply or override its namespace. */
  identify(manifest: string, base?: string): DocumentRef {
    const written = readManifest(manifest);
    const { kind, name } = written;
    const literal = { kind, namespace: namespaceUnder(undefined, written), name };
    if (base === undefined || this.find(literal)?.revision === base) return literal;

    const alike = [...this.index.documents.all().values()]
      .filter(({ source }) => source.name === name && source.kind === kind)
      .filter(({ source }) => source.declaredNamespace === written.declaredNamespace)
      .map(({ document }) => document);
    const current = alike.filter(({ revision }) => revision === base);
    const [found, other] = current.length > 0 ? current : alike;
    // Naming the candidates would tell the caller of namespaces that they may not see.
    if (found && other) {
      throw new EditRefused(
        `This text could be ${kind} ${name} in several namespaces. Add metadata.namespace to say which.`,
      );
    }
    return { ...literal, namespace: found?.namespace ?? literal.namespace };
  }

  /** Applies all the edits or none. */
  edit(edits: readonly DocumentEdit[]): EditResult {
    const written = new Map<string, string | null>();
    const tree = edits.reduce((before: GitopsTree, edit) => {
      const placed = before.index.documents.get(keyOf(edit));
      if (placed?.document.revision !== edit.base || (!placed && edit.text === null)) {
        throw new EditConflict(edit, placed?.document);
      }
      const files = filesAfter(before, edit, placed);
      for (const [path, text] of files) written.set(path, text);
      return before.withTexts(files);
    }, this);
    const files = new Map([...written].filter(([path, text]) => text !== (this.files.get(path)?.text ?? null)));
    return { files, documents: edits.map((edit) => tree.find(edit)), tree };
  }

  /** The tree with these files written, or deleted where the text is null. */
  withTexts(texts: Iterable<[string, string | null]>): GitopsTree {
    return this.withFiles(Array.from(texts, ([path, text]) => [path, text === null ? undefined : parseFile(text)]));
  }

  /** The tree with exactly these files; this very one if it has them already. */
  withOnly(files: ReadonlyMap<string, ParsedFile>): GitopsTree {
    return this.withFiles(this.files.keysThatDiffer(new LayeredMap(files)).map((path) => [path, files.get(path)]));
  }

  /** Costs only the changed files, unless they change what is synced, or have problems or duplicates. */
  withFiles(changes: [string, ParsedFile | undefined][]): GitopsTree {
    if (changes.length === 0) return this;
    const files = this.files.with(changes);
    let index = changes.length <= FEW_FILES ? this.index : undefined;
    for (const [path, file] of changes) {
      const isLocal = file && this.syncMap.isUnaffectedBy(path, this.files.get(path), file);
      index = index && isLocal ? reindexFile(index, path, file, this.syncMap.syncsOf(path)) : undefined;
    }
    return index
      ? new GitopsTree(this.layout, files, this.syncMap, index)
      : GitopsTree.of(this.layout, files.all(), this);
  }
}
