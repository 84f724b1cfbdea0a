/** Remembers what is derived from a part of a chart, for as long as that part is in use. */
export function oncePer<Key extends object, Result>(derive: (key: Key) => Result): (key: Key) => Result {
  const results = new WeakMap<Key, Result>();
  return (key) => {
    if (!results.has(key)) results.set(key, derive(key));
    return results.get(key) as Result;
  };
}
