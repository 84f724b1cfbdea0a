import type { JsonObject } from '@slipway/gotemplate';
import type { Field } from './altered-fields.js';

export type DocumentKind = 'Release' | 'Context' | 'Config' | 'Namespace';

export interface DocumentRef {
  kind: DocumentKind;
  /** Empty for a Namespace. */
  namespace: string;
  name: string;
}

/** A reason why the text in Git is not the whole truth about a document. */
export interface GitNotice {
  code: 'kustomize-patch' | 'flux-variable' | 'sops' | 'helm-values' | 'shared-file' | 'duplicate';
  message: string;
}

export interface GitDocument extends DocumentRef {
  /** As written, with LF line ends and without the separators around it. */
  text: string;
  /** With the namespace that Kustomize or Flux gives it. */
  object: JsonObject;
  revision: string;
  /** From the root of the repository. */
  file: string;
  line: number;
  /** No Kustomization syncs its file. */
  parked: boolean;
  notices: GitNotice[];
  /** The fields that Kustomize or Flux set on the way, so that `object` does not say what the cluster gets there. */
  alteredFields: Field[];
}

export interface FileProblem {
  file: string;
  line?: number;
  message: string;
}

/** Where a cluster's documents are in a repository. */
export interface TreeLayout {
  /** From the root of the repository, which is the empty path. */
  path: string;
  /** Synced folders, relative to `path`. */
  roots?: string[];
  /** Where new files go, relative to `path`. */
  pattern?: string;
}

export interface DocumentEdit extends DocumentRef {
  /** Null deletes the document. */
  text: string | null;
  /** The revision that the edit started from; absent for a new document. */
  base?: string;
}

export function keyOf({ kind, namespace, name }: DocumentRef): string {
  return `${kind}/${namespace}/${name}`;
}

export function labelOf({ kind, namespace, name }: DocumentRef): string {
  return namespace ? `${kind} ${namespace}/${name}` : `${kind} ${name}`;
}

/** The document is no longer at the revision that the edit started from. */
export class EditConflict extends Error {
  override readonly name = 'EditConflict';

  constructor(
    readonly ref: DocumentEdit,
    readonly current: GitDocument | undefined,
  ) {
    super(`${labelOf(ref)} ${whatHappened(ref, current)}.`);
  }
}

function whatHappened(edit: DocumentEdit, current: GitDocument | undefined): string {
  if (!current) return 'is not in Git any more';
  if (edit.base === undefined) return `already exists in ${current.file}`;
  return `was changed in ${current.file} after this edit began`;
}

/** The edit cannot be written without harm to the repository. The message says what to do instead. */
export class EditRefused extends Error {
  override readonly name = 'EditRefused';

  constructor(
    message: string,
    readonly ref?: DocumentRef,
  ) {
    super(message);
  }
}
