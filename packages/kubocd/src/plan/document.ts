import { readYamlDocuments, YamlError } from '@slipway/gotemplate/yaml';
import type { Failure } from '../failure.js';
import { storedText } from '../gitops/split.js';
import { isJsonObject, mapAt, textAt, type JsonObject } from '../json.js';
import { error, type Observation } from './finding.js';
import type { Subject } from './output.js';

export interface Document {
  text: string;
  /** With the namespace that it really gets. */
  object: JsonObject;
  subject: Subject;
}

/** One document, or what is wrong with its text. */
export function readDocument(text: string, namespace?: string): Document | Observation {
  const invalid = (message: string, ...field: string[]): Observation => error('document-invalid', message, field);
  let documents;
  try {
    documents = readYamlDocuments(text, { strict: true });
  } catch (cause) {
    if (!(cause instanceof YamlError)) throw cause;
    return invalid(`This is not valid YAML: ${cause.message}. Correct it there.`);
  }
  if (documents.length !== 1) return invalid(`The text holds ${documents.length} YAML documents. Give exactly one.`);
  const written = documents[0]?.value;
  if (!isJsonObject(written)) return invalid('The document must be a map with apiVersion, kind and metadata.');
  if (!textAt(written, 'kind')) return invalid('The document has no kind. Add one, such as `kind: Release`.', 'kind');
  if (!textAt(written, 'metadata', 'name')) {
    return invalid('metadata.name is missing or is not text. Give the object a name.', 'metadata', 'name');
  }
  const metadata = mapAt(written, 'metadata');
  const placed = { ...metadata, namespace: namespace ?? (metadata.namespace || 'default') };
  const object = written.kind === 'Namespace' ? written : { ...written, metadata: placed };
  return { text, object, subject: subjectIn(object) };
}

export function malformed({ message, path }: Failure): Observation {
  return error('document-invalid', message, path);
}

export function isDocument(read: Document | Observation): read is Document {
  return 'subject' in read;
}

/** Which document a text is, or undefined if it is none. */
export function subjectOf(text: string, namespace?: string): Subject | undefined {
  const read = readDocument(text, namespace);
  return isDocument(read) ? read.subject : undefined;
}

/** Git gets a document without its separators and directives, and what is checked must be what is stored. */
export function asStoredInGit(text: string): string {
  const stored = storedText(text);
  return stored === text || subjectOf(text) ? stored : text;
}

function subjectIn(object: unknown): Subject {
  const kind = textAt(object, 'kind');
  const namespace = kind === 'Namespace' ? '' : textAt(object, 'metadata', 'namespace');
  const subject = { kind, namespace, name: textAt(object, 'metadata', 'name') };
  if (kind !== 'Release') return subject;
  const repository = textAt(object, 'spec', 'package', 'repository');
  const tag = textAt(object, 'spec', 'package', 'tag');
  const targetNamespace = textAt(object, 'spec', 'targetNamespace') || namespace;
  return { ...subject, targetNamespace, ...(repository && { package: { repository, tag } }) };
}

/** Whose secrets these are. Grants go by the target namespace, so it is part of the answer. */
export function ownerOf(object: unknown): string {
  const { kind, namespace, name, targetNamespace } = subjectIn(object);
  return [kind, namespace, name, targetNamespace].join('/');
}
