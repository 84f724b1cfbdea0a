import type { Dict, Value } from '@slipway/gotemplate';

// A table is Helm's word for a mapping of values.

export function copyTable(table: Dict): Dict {
  const copy: Dict = new Map();
  for (const [key, value] of table) copy.set(key, copyValue(value));
  return copy;
}

export function copyValue(value: Value): Value {
  if (typeof value !== 'object') return value;
  if (value instanceof Map) return copyTable(value);
  return Array.isArray(value) ? value.map(copyValue) : value;
}

/** A copy without the null entries of its tables. Lists keep theirs. */
export function copyWithoutNulls(value: Value): Value {
  if (!(value instanceof Map)) return copyValue(value);
  const copy: Dict = new Map();
  for (const [key, item] of value) if (item !== null) copy.set(key, copyWithoutNulls(item));
  return copy;
}

/** What lies at a path such as `redis.auth.enabled`. */
export function valueAt(table: Dict, path: string): Value | undefined {
  let value: Value | undefined = table;
  for (const key of path.split('.')) value = value instanceof Map ? value.get(key) : undefined;
  return value;
}

export function tableAt(table: Dict, path: string): Dict | undefined {
  const value = valueAt(table, path);
  return value instanceof Map ? value : undefined;
}

/** Gives `table` what only `fallback` has, at every depth. What is taken over is shared, not copied. */
export function fillFrom(table: Dict, fallback: Dict): Dict {
  for (const [key, offered] of fallback) {
    const own = table.get(key);
    if (own === undefined) table.set(key, offered);
    else if (own instanceof Map && offered instanceof Map) fillFrom(own, offered);
  }
  // Helm writes a null back into the other table, which shows where that one is in use elsewhere.
  for (const [key, own] of table) if (own === null) fallback.set(key, null);
  return table;
}
