/** Remembers what was made from a text, and starts afresh once the texts add up to `capacity` characters. */
export function cachedByText<T>(capacity: number, make: (text: string) => T): (text: string) => T {
  const entries = new Map<string, T>();
  let size = 0;
  return (text) => {
    let entry = entries.get(text);
    if (entry === undefined) {
      entry = make(text);
      size += text.length + 64;
      if (size > capacity) {
        entries.clear();
        size = text.length;
      }
      entries.set(text, entry);
    }
    return entry;
  };
}
