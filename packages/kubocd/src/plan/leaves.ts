import { isJsonObject, mapValues, type Json, type JsonObject, type Path } from '../json.js';

export interface Leaf {
  path: Path;
  value: string | number | boolean | null;
  /** The map that holds it, if a map does. */
  siblings?: JsonObject;
}

/** A copy of `value` with each scalar passed through `change`. */
export function mapLeaves<T extends Json>(value: T, change: (leaf: Leaf) => Json): T {
  const visit = (each: Json, path: Path, siblings?: JsonObject): Json => {
    if (Array.isArray(each)) return each.map((item, index) => visit(item, [...path, index]));
    if (isJsonObject(each)) return mapValues(each, (item, key) => visit(item, [...path, key], each));
    return change({ path, value: each, siblings });
  };
  return visit(value, []) as T;
}

export function leavesOf(value: Json | undefined): Leaf[] {
  const leaves: Leaf[] = [];
  if (value !== undefined) mapLeaves(value, (leaf) => leaves.push(leaf));
  return leaves;
}

/** What a map sets: it descends through maps only, since KuboCD merges those and replaces all else whole. */
export function settingsOf(value: JsonObject, above: string[] = []): { path: string[]; value: Json }[] {
  return Object.entries(value).flatMap(([key, each]) =>
    isJsonObject(each) ? settingsOf(each, [...above, key]) : [{ path: [...above, key], value: each }],
  );
}
