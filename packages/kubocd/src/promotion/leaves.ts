import { isPlainMap, sameValue, valueAt, type Path, type Plain, type PlainMap } from '../editing/index.js';

export interface UnequalLeaf {
  path: Path;
  /** Undefined where that side has nothing. */
  source: Plain | undefined;
  target: Plain | undefined;
}

function keysOf(value: Plain | undefined): string[] {
  return isPlainMap(value) ? Object.keys(value) : [];
}

/** Where two values differ. Maps are compared key by key, and a list is one value, as when KuboCD merges them. */
export function unequalLeaves(source: Plain | undefined, target: Plain | undefined, path: Path = []): UnequalLeaf[] {
  if (sameValue(source, target)) return [];
  const keys = [...new Set([...keysOf(source), ...keysOf(target)])];
  if (keys.length === 0 || [source, target].some((side) => side !== undefined && !isPlainMap(side))) {
    return [{ path, source, target }];
  }
  return keys.flatMap((key) => unequalLeaves(valueAt(source, [key]), valueAt(target, [key]), [...path, key]));
}

export function leavesOf(map: PlainMap): { path: Path; value: Plain | undefined }[] {
  return unequalLeaves(map, {}).map(({ path, source }) => ({ path, value: source }));
}
