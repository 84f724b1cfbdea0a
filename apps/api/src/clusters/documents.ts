import { hash } from 'node:crypto';
import { type DocumentKind, type DocumentRef, type GitDocument, revisionOf } from '@slipway/kubocd/gitops';
import type { Origin, DocumentSource } from '@slipway/contracts';
import { type Document, storable } from '../database/database.js';
import { type KubeObject, manifestOf } from '../kubernetes/objects.js';

/** A row of the index, before it is given its cluster and source. */
export type IndexedDocument = Omit<Document, 'cluster' | 'source' | 'kind'> & DocumentRef;

export function fromGit(document: GitDocument): IndexedDocument {
  const { kind, namespace, name, revision, text, file, parked } = document;
  return fingerprinted({
    kind,
    namespace: storable(namespace),
    name: storable(name),
    revision,
    manifest: storable(text),
    object: JSON.stringify(document.object),
    file,
    parked,
    notices: document.notices.map(({ message }) => storable(message)),
    alteredFields: JSON.stringify(document.alteredFields),
  });
}

export function fromApi(object: KubeObject): IndexedDocument {
  const manifest = manifestOf(object);
  // A status may repeat the resolved parameters and Context, which nothing here reads.
  const { context: _context, parameters: _parameters, ...status } = object.status ?? {};
  return fingerprinted({
    ...refOf(object),
    revision: revisionOf(manifest),
    manifest,
    // KuboCD computes with float64. The manifest is what keeps every digit.
    object: JSON.stringify({ ...object, status }, (_key, value: unknown) =>
      typeof value === 'bigint' ? Number(value) : value,
    ),
    file: null,
    parked: false,
    notices: object.metadata.deletionTimestamp ? ['The cluster is deleting it.'] : [],
    alteredFields: '[]',
  });
}

export function refOf({ kind, metadata: { namespace = '', name } }: KubeObject): DocumentRef {
  return { kind: kind as DocumentKind, namespace, name };
}

function fingerprinted(row: Omit<IndexedDocument, 'fingerprint'>): IndexedDocument {
  return { ...row, fingerprint: hash('sha1', JSON.stringify(row), 'base64url') };
}

/** Of one object's documents, the one that says what should run: Git's, or the cluster's where Git has none. */
export function desired<Row extends { source: string }>(documents: Row[]): Row | undefined {
  return documents.find(({ source }) => source === 'git') ?? documents[0];
}

export function objectOf(document: Pick<Document, 'object'>): KubeObject {
  return JSON.parse(document.object) as KubeObject;
}

export function originOf({ source, file, parked, notices }: Document): Origin {
  return { source: source as DocumentSource, file, parked, notices };
}
