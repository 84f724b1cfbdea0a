import {
  type DocumentEdit,
  type DocumentRef,
  EditConflict,
  EditRefused,
  type FileProblem,
  type GitDocument,
  keyOf,
  labelOf,
  type TreeLayout,
} from './document.js';
import { type ParsedFile, parseFile } from './parsed-file.js';
import { namespaceUnder, type PlacedDocument, placeDocuments } from './placed-documents.js';
import { SyncMap } from './sync-map.js';
import { filesAfter, readManifest } from './tree-edit.js';

export interface EditResult {
  /** The new text of each file that differs, or null for one to delete. */
  files: Map<string, string | null>;
  /** Each edited document as it will read back; undefined for a deleted one. */
  documents: (GitDocument | undefined)[];
  tree: GitopsTree;
}

interface PlacedFile {
  file: ParsedFile;
  syncs: string;
  documents: PlacedDocument[];
}

/** The Releases, Contexts, Configs and Namespaces under one cluster's path. It never changes: an edit gives a new one. */
export class GitopsTree {
  readonly syncMap: SyncMap;
  readonly documents: GitDocument[];
  readonly problems: FileProblem[];
  private readonly placed = new Map<string, PlacedFile>();
  private readonly index = new Map<string, PlacedDocument>();

  /**
   * @param files The YAML files under the cluster's path, and as unreadable files whatever must not be written through.
   * @param previous An earlier state of the tree, whose work is reused for the files that are the same.
   */
  constructor(
    readonly layout: TreeLayout,
    readonly files: ReadonlyMap<string, ParsedFile>,
    previous?: GitopsTree,
  ) {
    this.syncMap = new SyncMap(layout, files);
    this.problems = [...this.syncMap.problems];
    const signatures = new Map<object | undefined, string>();
    for (const [path, file] of files) {
      for (const problem of file.problems) this.problems.push({ file: path, ...problem });
      const syncs = this.syncMap.files.get(path) ?? [];
      if (file.documents.length === 0 || (syncs.length === 0 && this.syncMap.patchFiles.has(path))) continue;

      const shared = syncs.length > 1 ? syncs : syncs[0];
      const signature = signatures.get(shared) ?? JSON.stringify(syncs);
      signatures.set(shared, signature);
      let placed = previous?.placed.get(path);
      if (placed?.file !== file || placed.syncs !== signature) {
        placed = { file, syncs: signature, documents: placeDocuments(path, file, syncs) };
      }
      this.placed.set(path, placed);
      for (const each of placed.documents) this.add(each);
    }
    this.documents = Array.from(this.index.values(), ({ document }) => document);
  }

  /** The folders that are synced. */
  get roots(): readonly string[] {
    return this.syncMap.roots;
  }

  find(ref: DocumentRef): GitDocument | undefined {
    return this.index.get(keyOf(ref))?.document;
  }

  /** Which document a submitted text stands for, given that a Kustomization may supply or override its namespace. */
  identify(manifest: string, base?: string): DocumentRef {
    const written = readManifest(manifest);
    const { kind, name } = written;
    const literal = { kind, namespace: namespaceUnder(undefined, written), name };
    if (base === undefined || this.find(literal)?.revision === base) return literal;

    const alike = [...this.index.values()]
      .filter(({ source }) => source.name === name && source.kind === kind)
      .filter(({ source }) => source.declaredNamespace === written.declaredNamespace)
      .map(({ document }) => document);
    const current = alike.filter(({ revision }) => revision === base);
    const [found, other] = current.length > 0 ? current : alike;
    if (found && other) {
      const choices = `${labelOf(found)} or ${labelOf(other)}`;
      throw new EditRefused(`This text could be ${choices}. Add metadata.namespace to say which.`);
    }
    return { ...literal, namespace: found?.namespace ?? literal.namespace };
  }

  /** Applies all the edits or none. */
  edit(edits: readonly DocumentEdit[]): EditResult {
    const written = new Map<string, string | null>();
    const tree = edits.reduce((before: GitopsTree, edit) => {
      const placed = before.index.get(keyOf(edit));
      if (placed?.document.revision !== edit.base || (!placed && edit.text === null)) {
        throw new EditConflict(edit, placed?.document);
      }
      const files = filesAfter(before, edit, placed);
      for (const [path, text] of files) written.set(path, text);
      return before.withFiles(files);
    }, this);
    const files = new Map([...written].filter(([path, text]) => text !== (this.files.get(path)?.text ?? null)));
    return { files, documents: edits.map((edit) => tree.find(edit)), tree };
  }

  /** The tree with these files written, or deleted where the text is null. */
  withFiles(changes: Map<string, string | null>): GitopsTree {
    const files = new Map(this.files);
    for (const [path, text] of changes) {
      if (text === null) files.delete(path);
      else files.set(path, parseFile(text));
    }
    return new GitopsTree(this.layout, files, this);
  }

  /** Of two documents with one name, a synced one is shown rather than a parked one, and else the first. */
  private add(placed: PlacedDocument): void {
    const key = keyOf(placed.document);
    const other = this.index.get(key);
    if (!other) return void this.index.set(key, placed);

    const rank = ({ document, source }: PlacedDocument): number => (document.parked ? 2 : 0) + (source.host ? 1 : 0);
    const [shown, hidden] = rank(placed) < rank(other) ? [placed, other] : [other, placed];
    this.index.set(key, shown);
    // Several teams' folders may each declare a Namespace that they share.
    if (shown.document.kind === 'Namespace') return;
    const { file, line, parked } = hidden.document;
    const message = `${labelOf(shown.document)} is also in ${shown.document.file}, line ${shown.document.line}, which is the one shown.`;
    this.problems.push({ file, line, message });
    if (parked) return;
    const notice = {
      code: 'duplicate',
      message: `It is defined again in ${file}, line ${line}. Remove one of the two in Git.`,
    } as const;
    this.index.set(key, { ...shown, document: { ...shown.document, notices: [...shown.document.notices, notice] } });
  }
}
