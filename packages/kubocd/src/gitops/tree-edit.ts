import { editInHelmValues } from './context-edit.js';
import { type DocumentEdit, EditRefused, type GitNotice, labelOf } from './document.js';
import { appendDocument, removeDocument, replaceDocument } from './file-edit.js';
import { addResource, removeResource } from './kustomization.js';
import { pathForNew } from './new-file.js';
import { type FileDocument, parseFile } from './parsed-file.js';
import { patchesOn } from './patches.js';
import { foldersAbove, isWithin, joinPath } from './paths.js';
import { namespaceUnder, type PlacedDocument } from './placed-documents.js';
import { splitDocuments, storedText } from './split.js';
import type { GitopsTree } from './tree.js';

type Files = Map<string, string | null>;

const READ_ONLY: GitNotice['code'][] = ['sops', 'shared-file', 'duplicate'];

/** The one Release, Context, Config or Namespace in a submitted text. */
export function readManifest(manifest: string): FileDocument {
  // Go's YAML reader ends a line at these, so it could find keys or whole documents where editors show a comment.
  const [lineBreak] = /[\u0085\u2028\u2029]/.exec(manifest) ?? [];
  if (lineBreak) {
    const code = lineBreak.charCodeAt(0).toString(16).padStart(4, '0');
    throw new EditRefused(
      `The text has the invisible line break U+${code}. Remove it, or write \\u${code} inside double quotes.`,
    );
  }
  const count = splitDocuments(manifest).length;
  if (count !== 1) throw new EditRefused(`An edit holds one YAML document, and this one has ${count}.`);
  const { documents, problems, encrypted } = parseFile(manifest);
  const [problem] = problems;
  if (problem) throw new EditRefused(`Line ${problem.line}: ${problem.message}`);
  if (encrypted) throw new EditRefused('A document encrypted with SOPS has to be committed with Git.');
  const [document] = documents;
  if (!document || document.host) throw new EditRefused('This is not a Release, Context, Config or Namespace.');
  return document;
}

/** The files that one edit changes. Its base revision has been checked. */
export function filesAfter(tree: GitopsTree, edit: DocumentEdit, current: PlacedDocument | undefined): Files {
  if (edit.text !== null) checkIdentity(tree, edit, readManifest(edit.text), current);
  if (!current) return created(tree, edit, edit.text ?? '');

  const { document, source } = current;
  const obstacle = document.notices.find(({ code }) => READ_ONLY.includes(code));
  if (obstacle) throw new EditRefused(`${labelOf(edit)} cannot be changed here. ${obstacle.message}`, edit);

  const fileText = writableText(tree, document.file);
  if (source.host) {
    const host = editInHelmValues(edit, source, source.host, document.file);
    return new Map([[document.file, replaceDocument(fileText, source.host, host)]]);
  }
  const text =
    edit.text === null ? removeDocument(fileText, source) : replaceDocument(fileText, source, storedText(edit.text));
  const files: Files = new Map([[document.file, text]]);
  if (edit.text === null) refuseIfPatchNeedsIt(tree, edit, current);
  for (const path of text === null ? tree.syncMap.kustomizationsListing(document.file) : []) {
    files.set(path, removeResource(path, writableText(tree, path), document.file));
  }
  const emptied = text === null ? fluxRootEmptiedBy(tree, document.file) : undefined;
  if (emptied) files.set(joinPath(emptied, '.gitkeep'), '');
  return files;
}

/** Git drops a folder with its last file. Flux then fails on the missing path, and so never removes the Release. */
function fluxRootEmptiedBy({ syncMap, files }: GitopsTree, file: string): string | undefined {
  const root = foldersAbove(file).find((folder) => syncMap.fluxRoots.has(folder));
  return root && ![...files.all().keys()].some((other) => other !== file && isWithin(other, root)) ? root : undefined;
}

function checkIdentity(
  tree: GitopsTree,
  edit: DocumentEdit,
  written: FileDocument,
  current: PlacedDocument | undefined,
): void {
  const sync = current && tree.syncMap.syncsOf(current.document.file)[0];
  const staysPut = !current || namespaceUnder(sync, { ...written, host: current.source.host }) === edit.namespace;
  if (written.kind !== edit.kind || written.name !== edit.name || !staysPut) {
    throw new EditRefused(`An edit of ${labelOf(edit)} cannot change its kind, name or namespace.`, edit);
  }
}

function refuseIfPatchNeedsIt(tree: GitopsTree, edit: DocumentEdit, { document, source }: PlacedDocument): void {
  const patch = patchesOn(source.object, document.namespace, tree.syncMap.syncsOf(document.file)).find(
    ({ needsObject }) => needsObject,
  );
  if (patch) {
    throw new EditRefused(`Without ${labelOf(edit)}, Flux would fail on ${patch.source}. Remove both in Git.`, edit);
  }
}

function writableText(tree: GitopsTree, path: string): string {
  const file = tree.files.get(path);
  if (file?.text === undefined) throw new EditRefused(`${path} cannot be written. ${file?.problems[0]?.message}`);
  return file.text;
}

function refuseUnlessSound(tree: GitopsTree, edit: DocumentEdit, path: string): void {
  const file = tree.files.get(path);
  const reason = file?.encrypted ? 'It is encrypted with SOPS.' : file?.problems[0]?.message;
  if (reason) throw new EditRefused(`${labelOf(edit)} cannot be added to ${path}. ${reason}`, edit);
}

function created(tree: GitopsTree, edit: DocumentEdit, manifest: string): Files {
  const path = pathForNew({ ...readManifest(manifest), ...edit }, tree);
  // A link or a submodule in place of a folder is an unreadable file here.
  for (const each of [path, ...foldersAbove(path)]) refuseUnlessSound(tree, edit, each);
  const text = storedText(manifest);

  const files: Files = new Map();
  const isSynced = tree.syncMap.syncsOf(path).length > 0;
  if (!tree.files.get(path)) files.set(path, text);
  else if (isSynced) files.set(path, appendDocument(writableText(tree, path), text));
  else
    throw new EditRefused(
      `${labelOf(edit)} would go in ${path}, which exists and is not synced. Move that file in Git.`,
      edit,
    );

  const kustomization = tree.syncMap.folderFor(path)?.kustomization;
  if (
    kustomization &&
    !(isSynced && tree.files.get(path)) &&
    !tree.syncMap.kustomizationsListing(path).includes(kustomization)
  ) {
    refuseUnlessSound(tree, edit, kustomization);
    files.set(kustomization, addResource(kustomization, writableText(tree, kustomization), path));
  }
  return files;
}
