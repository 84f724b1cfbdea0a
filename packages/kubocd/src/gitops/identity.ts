import type { JsonObject } from '@slipway/gotemplate';
import { givenAt, jsonAt, textAt } from '../json.js';
import type { DocumentKind } from './document.js';

export const KUBOCD_API_VERSION = 'kubocd.kubotal.io/v1alpha1';

export interface Identity {
  kind: DocumentKind;
  name: string;
  /** What `metadata.namespace` says, if anything. */
  declaredNamespace: string | undefined;
}

function kindOf(object: JsonObject): DocumentKind | undefined {
  const { kind } = object;
  if (kind === 'Namespace') return object.apiVersion === 'v1' ? kind : undefined;
  if (!givenAt(object, 'apiVersion')?.startsWith('kubocd.kubotal.io/')) return undefined;
  return kind === 'Release' || kind === 'Context' || kind === 'Config' ? kind : undefined;
}

/** A slip in `apiVersion` or `kind` would otherwise make a document vanish without a word. */
function misspelling(object: JsonObject): string | undefined {
  const apiVersion = givenAt(object, 'apiVersion');
  const kind = textAt(object, 'kind');
  const isMeant =
    /^(?:release|context|config)?\W*$/i.test(kind) && (apiVersion ? /kubocd/i.test(apiVersion) : kind !== '');
  if (!isMeant || !('metadata' in object)) return undefined;
  return `KuboCD needs apiVersion ${KUBOCD_API_VERSION} and kind Release, Context or Config, spelled exactly so.`;
}

/** Undefined for a kind that Slipway does not follow, and a sentence for one that cannot be told apart. */
export function identityOf(object: JsonObject): Identity | string | undefined {
  const kind = kindOf(object);
  if (!kind) return misspelling(object);
  const name = givenAt(object, 'metadata', 'name');
  if (name === undefined)
    return `This ${kind} needs a metadata.name, in quotes if it looks like a number or a boolean.`;
  const namespace = jsonAt(object, 'metadata', 'namespace') ?? '';
  if (typeof namespace !== 'string') return `The metadata.namespace of ${kind} ${name} must be text: put it in quotes.`;
  return { kind, name, declaredNamespace: namespace || undefined };
}
