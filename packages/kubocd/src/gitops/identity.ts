import type { Json, JsonObject } from '@slipway/gotemplate';
import { isJsonObject } from '../json.js';
import type { DocumentKind } from './document.js';

export const KUBOCD_API_VERSION = 'kubocd.kubotal.io/v1alpha1';

export interface Identity {
  kind: DocumentKind;
  name: string;
  /** What `metadata.namespace` says, if anything. */
  declaredNamespace: string | undefined;
}

export function valueAt(value: Json | undefined, path: readonly (string | number)[]): Json | undefined {
  return path.reduce<Json | undefined>((inner, key) => {
    if (Array.isArray(inner)) return typeof key === 'number' ? inner[key] : undefined;
    return isJsonObject(inner) ? inner[key] : undefined;
  }, value);
}

export function textAt(value: Json | undefined, ...path: string[]): string | undefined {
  const found = valueAt(value, path);
  return typeof found === 'string' && found !== '' ? found : undefined;
}

export function listAt(object: Json | undefined, key: string): Json[] {
  const list = valueAt(object, [key]);
  return Array.isArray(list) ? list : [];
}

function kindOf(object: JsonObject): DocumentKind | undefined {
  const { kind } = object;
  if (kind === 'Namespace') return object.apiVersion === 'v1' ? kind : undefined;
  if (!textAt(object, 'apiVersion')?.startsWith('kubocd.kubotal.io/')) return undefined;
  return kind === 'Release' || kind === 'Context' || kind === 'Config' ? kind : undefined;
}

/** A slip in `apiVersion` or `kind` would otherwise make a document vanish without a word. */
function misspelling(object: JsonObject): string | undefined {
  const apiVersion = textAt(object, 'apiVersion');
  const kind = textAt(object, 'kind') ?? '';
  const isMeant =
    /^(?:release|context|config)?\W*$/i.test(kind) && (apiVersion ? /kubocd/i.test(apiVersion) : kind !== '');
  if (!isMeant || !('metadata' in object)) return undefined;
  return `KuboCD needs apiVersion ${KUBOCD_API_VERSION} and kind Release, Context or Config, spelled exactly so.`;
}

/** Undefined for a kind that Slipway does not follow, and a sentence for one that cannot be told apart. */
export function identityOf(object: JsonObject): Identity | string | undefined {
  const kind = kindOf(object);
  if (!kind) return misspelling(object);
  const name = textAt(object, 'metadata', 'name');
  if (name === undefined)
    return `This ${kind} needs a metadata.name, in quotes if it looks like a number or a boolean.`;
  const namespace = valueAt(object, ['metadata', 'namespace']) ?? '';
  if (typeof namespace !== 'string') return `The metadata.namespace of ${kind} ${name} must be text: put it in quotes.`;
  return { kind, name, declaredNamespace: namespace || undefined };
}
