/** What a YAML document holds. An integer too large for a float64 is a bigint, so that no digit is lost. */
export type Plain = null | boolean | number | bigint | string | Plain[] | PlainMap;
export interface PlainMap {
  [key: string]: Plain;
}

/** Map keys and list positions from the top of a document. A key with dots or slashes is one step. */
export type Path = readonly (string | number)[];

export function isPlainMap(value: unknown): value is PlainMap {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export function valueAt(value: Plain | undefined, path: Path): Plain | undefined {
  return path.reduce<Plain | undefined>((parent, step) => {
    if (Array.isArray(parent)) return typeof step === 'number' ? parent[step] : undefined;
    return isPlainMap(parent) && Object.hasOwn(parent, step) ? parent[step] : undefined;
  }, value);
}

/** A copy of `value` with `next` at `path`, or with nothing there if `next` is undefined. */
export function withValueAt(value: Plain | undefined, path: Path, next: Plain | undefined): Plain | undefined {
  const [step, ...rest] = path;
  if (step === undefined) return next;
  const child = withValueAt(valueAt(value, [step]), rest, next);
  if (typeof step === 'number') {
    return (Array.isArray(value) ? value : []).toSpliced(step, 1, ...(child === undefined ? [] : [child]));
  }
  const entries = new Map(Object.entries(isPlainMap(value) ? value : {}));
  if (child === undefined) entries.delete(step);
  else entries.set(step, child);
  return Object.fromEntries(entries);
}

/** Equality that ignores the order of keys. */
export function sameValue(a: Plain | undefined, b: Plain | undefined): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => sameValue(item, b[i]));
  if (isPlainMap(a) && isPlainMap(b)) {
    const keys = Object.keys(a);
    return keys.length === Object.keys(b).length && keys.every((key) => sameValue(a[key], valueAt(b, [key])));
  }
  return a === b || Object.is(a, b);
}

/** A copy with each string, keys included, passed through `change`. */
export function mapStrings(value: Plain, change: (text: string) => string): Plain {
  if (typeof value === 'string') return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  if (!isPlainMap(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [change(key), mapStrings(item, change)]));
}
