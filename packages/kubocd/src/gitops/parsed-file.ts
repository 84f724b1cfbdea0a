import type { Json, JsonObject } from '@slipway/gotemplate';
import { readYaml, YamlError } from '@slipway/gotemplate/yaml';
import { isJsonObject, listAt } from '../json.js';
import type { DocumentKind } from './document.js';
import { embeddedDocuments } from './helm-values.js';
import { identityOf, type Identity } from './identity.js';
import { type DocumentText, splitDocuments } from './split.js';

/** A document as its file has it, before Kustomize or Flux have their say. */
export interface FileDocument extends DocumentText, Identity {
  kind: DocumentKind;
  object: JsonObject;
  /** Set when the document is made from the Helm values in another one. */
  host?: Host;
}

export interface Host extends DocumentText {
  object: JsonObject;
  /** The keys and index that lead to a Context's entry; absent for the kinds that cannot be edited there. */
  entry?: (string | number)[];
}

/** What a file holds. It depends on the content alone, so it can be cached by blob id. */
export interface ParsedFile {
  /** Undefined for a file that cannot be read, and so must not be written. */
  text: string | undefined;
  documents: FileDocument[];
  /** Its Kustomizations and Flux sources, which decide what is synced. */
  directions: JsonObject[];
  problems: { line?: number; message: string }[];
  encrypted: boolean;
}

const DIRECTING_KINDS = new Set<Json | undefined>([undefined, 'Kustomization', 'Component', 'GitRepository']);

export function unreadableFile(message: string): ParsedFile {
  return { text: undefined, documents: [], directions: [], problems: [{ message }], encrypted: false };
}

export function parseFile(text: string): ParsedFile {
  const file: ParsedFile = { text, documents: [], directions: [], problems: [], encrypted: false };
  for (const part of splitDocuments(text)) {
    try {
      addDocument(file, part);
    } catch (error) {
      if (!(error instanceof YamlError)) throw error;
      file.problems.push({ line: part.line + (error.place?.line ?? 1) - 1, message: error.reason });
    }
  }
  return file;
}

function addDocument(file: ParsedFile, part: DocumentText): void {
  const object = readYaml(part.text, { strict: true });
  if (!isJsonObject(object)) return;
  if (isJsonObject(object.sops) && 'mac' in object.sops) file.encrypted = true;
  if (DIRECTING_KINDS.has(object.kind)) file.directions.push(object);

  if (object.kind === 'List' && listAt(object, 'items').some((item) => isJsonObject(item) && identityOf(item))) {
    file.problems.push({ line: part.line, message: 'The items of a List are not shown. Write each as a document.' });
  }

  const identity = identityOf(object);
  if (typeof identity === 'string') file.problems.push({ line: part.line, message: identity });
  else if (identity) file.documents.push({ ...part, ...identity, object });
  else file.documents.push(...embeddedDocuments({ ...part, object }));
}
