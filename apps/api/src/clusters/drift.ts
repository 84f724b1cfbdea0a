import type { Drift } from '@slipway/contracts';
import { parseDuration } from '@slipway/gotemplate';
import { isPlainMap, type Plain, type PlainMap, valueAt, withValueAt } from '@slipway/kubocd/editing';
import { matchesPattern } from '@slipway/kubocd/plan';
import type { Document } from '../database/database.js';
import type { KubeObject } from '../kubernetes/objects.js';
import { objectOf } from './documents.js';

/** The defaults of KuboCD's Release CRD. */
const serverDefaults = new Map([
  ['spec.package.interval', '5m'],
  ['spec.package.timeout', '60s'],
  ['spec.package.verify.provider', 'cosign'],
]);
/** Below these keys the content is the user's own, where `false` and an absent key differ. */
const freeForm = new Set(['parameters', 'context', 'specPatch', 'specPatchByModule']);
/** Flux fills in a variable or decrypts a value. */
const filledByFlux = /\$?\$\{\w+[^}]*\}|^ENC\[AES256_GCM,.*/gs;

/** How the documents of one object compare, supposing that its cluster has both sources. */
export function driftOf(documents: Document[]): Drift | null {
  const git = documents.find(({ source, parked }) => source === 'git' && !parked);
  const live = documents.find(({ source }) => source === 'api');
  if (!git || !live) return git ? 'only-in-git' : live ? 'only-in-cluster' : null;
  return sameIntent(askedBy(git, live), objectOf(live)) ? 'in-sync' : 'differs';
}

/** What Git asks of the cluster. Of a field that Kustomize or Flux sets on the way, only the cluster knows the value. */
export function askedBy(git: Document, live: Document): KubeObject {
  const [written, actual] = [git, live].map(({ object }) => JSON.parse(object) as Plain);
  const asked = (JSON.parse(git.alteredFields) as string[][]).reduce((object, field) => {
    const value = valueAt(actual, field);
    return value === valueAt(object, field) ? object : withValueAt(object, field, value);
  }, written);
  return asked as unknown as KubeObject;
}

/** Whether the cluster has what Git asks for. */
export function sameIntent(git: KubeObject, live: KubeObject): boolean {
  return aligned(git, live) === undefined;
}

/** Where the two differ: both, with keys in order and all that is equivalent written alike, so that a diff is only drift. */
export function aligned(git: KubeObject, live: KubeObject): { git: PlainMap; live: PlainMap } | undefined {
  const [wanted, actual] = [intentOf(git, git), intentOf(live, git)];
  const [left, right] = align(wanted, actual, []);
  return JSON.stringify(left) === JSON.stringify(right)
    ? undefined
    : { git: left as PlainMap, live: right as PlainMap };
}

/** Controllers add labels and annotations of their own, so only those that Git names count. */
function intentOf({ kind, metadata, spec = {} }: KubeObject, git: KubeObject): PlainMap {
  const picked = (key: 'labels' | 'annotations'): PlainMap =>
    Object.fromEntries(
      Object.entries(metadata[key] ?? {}).filter(([name]) => Object.hasOwn(git.metadata[key] ?? {}, name)),
    );
  const { name, namespace = '' } = metadata;
  return {
    apiVersion: git.apiVersion,
    kind,
    metadata: { name, namespace, labels: picked('labels'), annotations: picked('annotations') },
    spec: kind === 'Namespace' ? {} : spec,
  };
}

type Pair = [git: Plain | undefined, live: Plain | undefined];

function align(git: Plain | undefined, live: Plain | undefined, path: string[]): Pair {
  const isFree = path.some((key) => freeForm.has(key));
  // In a map that the schema describes, an absent map is one whose fields are all absent.
  const mayBeAbsent = !isFree || freeForm.has(path.at(-1) ?? '');
  const isMap = (value: Plain | undefined): boolean => isPlainMap(value) || (mayBeAbsent && value == null);
  if (isMap(git) && isMap(live) && (git ?? live) != null) {
    const keys = [...new Set([git, live].flatMap((map) => Object.keys(map ?? {})))].sort();
    const pairs = keys.map((key) => [key, align(valueAt(git, [key]), valueAt(live, [key]), [...path, key])] as const);
    return [0, 1].map((side) => {
      const entries = pairs.flatMap(([key, pair]) => (pair[side] === undefined ? [] : [[key, pair[side]]]));
      return entries.length === 0 && mayBeAbsent ? undefined : (Object.fromEntries(entries) as PlainMap);
    }) as Pair;
  }
  if (Array.isArray(git) && Array.isArray(live) && git.length + live.length > 0) {
    const pairs = git.slice(0, live.length).map((item, at) => align(item, live[at], [...path, String(at)]));
    const side = (items: Plain[], which: 0 | 1): Plain[] => items.map((item, at) => pairs[at]?.[which] ?? item);
    return [side(git, 0), side(live, 1)];
  }

  // Applying a null removes the key.
  const isSame = isFree ? (git ?? null) === (live ?? null) : meaningOf(git, path) === meaningOf(live, path);
  return isSame || isFilledIn(git, live) ? [git ?? undefined, git ?? undefined] : [git, live];
}

/** Git does not say what Flux puts in, but the text around that must have arrived. */
function isFilledIn(git: Plain | undefined, live: Plain | undefined): boolean {
  if (typeof git !== 'string' || live === undefined) return false;
  const pattern = git.replace(filledByFlux, '*');
  // Where Flux fills in variables, it also reads `$$` as one `$`.
  return (
    pattern !== git &&
    (typeof live !== 'string' ||
      matchesPattern(
        pattern.replaceAll('$$', () => '$*'),
        live,
      ))
  );
}

/** KuboCD writes a Release back through its Go types, which respells durations, and adds or drops zero values. */
function meaningOf(value: Plain | undefined, path: string[]): Plain {
  const key = path.at(-1);
  const effective = value ?? serverDefaults.get(path.join('.')) ?? null;
  if (key === 'protected') return effective;
  if (
    (key === 'interval' || key === 'timeout') &&
    typeof effective === 'string' &&
    /^([\d.]+[a-z]+)+$/.test(effective)
  ) {
    try {
      return parseDuration(effective) || null;
    } catch {
      return effective;
    }
  }
  return Array.isArray(effective) && effective.length === 0 ? null : effective || null;
}
