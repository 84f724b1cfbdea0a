import { isJsonObject, ownValue, type Json, type JsonObject, type Path, type Preview } from '../../index.js';
import { leavesOf } from '../leaves.js';
import { isMarked, restored } from '../release/neutral.js';

/** One way in which the real render departs from the one with neutral text. */
export interface Departure {
  /**
   * `cut` and `retyped`: the user's text did not arrive as written. `structure`: a key or object came or went.
   * `value`: some other scalar differs, which anything derived from the text also does.
   */
  kind: 'cut' | 'retyped' | 'structure' | 'value';
  /** Starts with the words for a part of the result, such as `the values of module web`. */
  path: Path;
  real: Json | undefined;
}

export function partsOf({ roles, dependencies, modules }: Preview): JsonObject {
  const parts = new Map<string, Json>([
    ['the roles', roles],
    ['the dependencies', dependencies],
  ]);
  for (const { name, helmReleaseSpec = {}, manifests } of modules) {
    const { values = null, ...spec } = helmReleaseSpec;
    parts.set(`the values of module ${name}`, values);
    parts.set(`the HelmRelease of module ${name}`, spec);
    const rendered = manifests.filter(({ origin, object }) => origin !== 'crds' && object);
    parts.set(
      `the manifests of module ${name}`,
      rendered.map(({ object }) => object),
    );
  }
  return Object.fromEntries(parts);
}

export function departuresOf(real: Json | undefined, neutral: Json | undefined, path: Path = []): Departure[] {
  if (real === neutral) return [];
  if (Array.isArray(real) && Array.isArray(neutral)) return inLists(real, neutral, path);
  if (isJsonObject(real) && isJsonObject(neutral)) {
    const expected = Object.fromEntries(Object.entries(neutral).map(([key, value]) => [restored(key), value]));
    const keys = new Set([...Object.keys(real), ...Object.keys(expected)]);
    return [...keys].flatMap((key) => departuresOf(ownValue(real, key), ownValue(expected, key), [...path, key]));
  }
  const depart = (...kinds: Departure['kind'][]): Departure[] => kinds.map((kind) => ({ kind, path, real }));
  const hasKeys = (value: Json | undefined): boolean =>
    leavesOf(value).some((leaf) => leaf.path.some((step) => typeof step === 'string'));
  if (typeof neutral === 'string' && isMarked(neutral)) {
    const expected = restored(neutral);
    // An alias can be shorter than what it stands for.
    const isLost = (text: string): boolean =>
      isCut(text, expected) || (expected.startsWith('*') && !text.includes('*'));
    if (typeof real === 'string') return isLost(real) ? depart('cut') : [];
    if (hasKeys(real)) return depart('retyped', 'structure');
    return depart(real === undefined ? 'cut' : 'retyped');
  }
  // KuboCD prunes a value that YAML read as null, and then each map that this leaves empty.
  const leaves = real === undefined ? leavesOf(neutral) : [];
  if (leaves.length > 0 && leaves.every(({ value }) => isMarked(String(value)))) return depart('cut');
  const isKey = typeof path.at(-1) === 'string' && (real === undefined || neutral === undefined);
  return depart(isKey || hasKeys(real) || hasKeys(neutral) ? 'structure' : 'value');
}

/** Templates may indent or escape a text, so it counts as whole unless characters or lines are lost. */
function isCut(real: string, expected: string): boolean {
  const weightOf = (text: string): number => text.replace(/\s/g, '').length;
  const folded = expected.trim().includes('\n') && !real.trim().includes('\n');
  return weightOf(real) < weightOf(expected) + (folded ? 1 : 0);
}

/** Sorting puts neutral text elsewhere, so items that have their equal are set aside before the rest are paired. */
function inLists(real: Json[], neutral: Json[], path: Path): Departure[] {
  const inOrder = paired(real, neutral, path);
  if (inOrder.every(({ kind }) => kind === 'value')) return inOrder;
  const waiting = new Map<string, Json[]>();
  for (const item of neutral) {
    const text = JSON.stringify(item, (_, value: unknown) => (typeof value === 'string' ? restored(value) : value));
    if (!waiting.get(text)?.push(item)) waiting.set(text, [item]);
  }
  const unmatched = real.filter((item) => waiting.get(JSON.stringify(item))?.pop() === undefined);
  return unmatched.length === real.length ? inOrder : paired(unmatched, [...waiting.values()].flat(), path);
}

function paired(real: Json[], neutral: Json[], path: Path): Departure[] {
  const longer = real.length > neutral.length ? real : neutral;
  return longer.flatMap((_, index) => departuresOf(real[index], neutral[index], [...path, index]));
}
