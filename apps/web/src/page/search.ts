export type TextSearch<Key extends string> = Partial<Record<Key, string>>;

/** A route's `validateSearch` for optional text parameters. */
export function textSearch<const Key extends string>(
  ...keys: Key[]
): (search: Record<string, unknown>) => TextSearch<Key> {
  return (search) =>
    Object.fromEntries(keys.flatMap((key) => (search[key] ? [[key, search[key]]] : []))) as TextSearch<Key>;
}
