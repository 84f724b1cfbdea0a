import { type FileProblem, type GitNotice, keyOf, labelOf } from './document.js';
import { LayeredMap } from './layered-map.js';
import type { ParsedFile } from './parsed-file.js';
import { type PlacedDocument, placeDocuments } from './placed-documents.js';
import type { Sync, SyncMap } from './sync-map.js';

interface PlacedFile {
  file: ParsedFile;
  syncs: Sync[];
  documents: PlacedDocument[];
}

/** A tree's documents by kind, namespace and name. */
export interface DocumentIndex {
  documents: LayeredMap<PlacedDocument>;
  files: LayeredMap<PlacedFile>;
  /** Keys that more than one document has. */
  contested: ReadonlySet<string>;
  problems: FileProblem[];
}

export function indexDocuments(
  files: ReadonlyMap<string, ParsedFile>,
  syncMap: SyncMap,
  previous?: DocumentIndex,
): DocumentIndex {
  const documents = new Map<string, PlacedDocument>();
  const placedFiles = new Map<string, PlacedFile>();
  const contested = new Set<string>();
  const problems = [...syncMap.problems];

  for (const [path, file] of files) {
    for (const problem of file.problems) problems.push({ file: path, ...problem });
    const syncs = syncMap.syncsOf(path);
    if (file.documents.length === 0 || (syncs.length === 0 && syncMap.patchFiles.has(path))) continue;

    const earlier = previous?.files.get(path);
    const isSame =
      earlier?.file === file &&
      earlier.syncs.length === syncs.length &&
      syncs.every((sync, index) => signatureOf(sync) === signatureOf(earlier.syncs[index] ?? sync));
    const placed = isSame ? earlier : { file, syncs, documents: placeDocuments(path, file, syncs) };
    placedFiles.set(path, placed);
    for (const each of placed.documents) {
      const key = keyOf(each.document);
      const other = documents.get(key);
      if (other) contested.add(key);
      documents.set(key, other ? oneOfTwo(other, each, problems) : each);
    }
  }
  return { documents: new LayeredMap(documents), files: new LayeredMap(placedFiles), contested, problems };
}

/** The index after one sound file is added or changed. Undefined if that has a bearing on other files' documents. */
export function reindexFile(
  index: DocumentIndex,
  path: string,
  file: ParsedFile,
  syncs: Sync[],
): DocumentIndex | undefined {
  const documents = placeDocuments(path, file, syncs);
  const before = new Set(index.files.get(path)?.documents.map(({ document }) => keyOf(document)));
  const after = new Map(documents.map((each) => [keyOf(each.document), each]));
  const keys = [...new Set([...before, ...after.keys()])];
  const isContested = (key: string): boolean =>
    index.contested.has(key) || (!before.has(key) && index.documents.get(key) !== undefined);
  if (after.size < documents.length || keys.some(isContested)) return undefined;
  return {
    ...index,
    documents: index.documents.with(keys.map((key) => [key, after.get(key)])),
    files: index.files.with([[path, { file, syncs, documents }]]),
  };
}

const signatures = new WeakMap<Sync, string>();

function signatureOf(sync: Sync): string {
  const signature = signatures.get(sync) ?? JSON.stringify(sync);
  signatures.set(sync, signature);
  return signature;
}

/** Of two documents with one name, a synced one is shown rather than a parked one, and else the first. */
function oneOfTwo(first: PlacedDocument, second: PlacedDocument, problems: FileProblem[]): PlacedDocument {
  const rank = ({ document, source }: PlacedDocument): number => (document.parked ? 2 : 0) + (source.host ? 1 : 0);
  const [shown, hidden] = rank(second) < rank(first) ? [second, first] : [first, second];
  const { document } = shown;
  // Several teams' folders may each declare a Namespace that they share.
  if (document.kind === 'Namespace') return shown;

  const { file, line, parked } = hidden.document;
  const message = `${labelOf(document)} is also in ${document.file}, line ${document.line}, which is the one shown.`;
  problems.push({ file, line, message });
  if (parked) return shown;
  const notice: GitNotice = {
    code: 'duplicate',
    message: `It is defined again in ${file}, line ${line}. Remove one of the two in Git.`,
  };
  return { ...shown, document: { ...document, notices: [...document.notices, notice] } };
}
