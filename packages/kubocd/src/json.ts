import type { Json, JsonObject } from '@slipway/gotemplate';

export type { Json, JsonObject };
/** Keys and list indexes from the root of a document. */
export type Path = (string | number)[];

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Reads a key that users chose, so that `constructor` is not found on the prototype. */
export function ownValue<T>(object: Readonly<Record<string, T>>, key: string): T | undefined {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

export function mapValues<T, U>(
  object: Readonly<Record<string, T>>,
  change: (value: T, key: string) => U,
): Record<string, U> {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}

/** KuboCD's one merge rule: maps merge deeply and everything else, null included, replaces. Changes neither side. */
export function mergeObjects(base: JsonObject, overlay: JsonObject): JsonObject {
  const merged = mapValues(overlay, (value, key) => {
    const below = ownValue(base, key);
    return isJsonObject(value) && isJsonObject(below) ? mergeObjects(below, value) : value;
  });
  return { ...base, ...merged };
}

/** `ingress.hosts[0]`, with brackets around keys that hold dots or spaces. */
export function formatPath(path: readonly (string | number)[]): string {
  return path
    .map((step, index) => {
      if (typeof step === 'string' && /^[\w$-]+$/.test(step)) return index === 0 ? step : `.${step}`;
      return `[${JSON.stringify(step)}]`;
    })
    .join('');
}
