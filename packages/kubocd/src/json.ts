import type { Json, JsonObject } from '@slipway/gotemplate';
import { valueAt } from './editing/value.js';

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

export function jsonAt(value: unknown, ...path: Path): Json | undefined {
  return valueAt(value as Json | undefined, path) as Json | undefined;
}

/** The text at `path`, or `''`. A document can hold anything anywhere. */
export function textAt(value: unknown, ...path: Path): string {
  const found = jsonAt(value, ...path);
  return typeof found === 'string' ? found : '';
}

export function listAt(value: unknown, ...path: Path): Json[] {
  const found = jsonAt(value, ...path);
  return Array.isArray(found) ? found : [];
}

export function mapAt(value: unknown, ...path: Path): JsonObject {
  const found = jsonAt(value, ...path);
  return isJsonObject(found) ? found : {};
}

/** The text at `path`, unless there is none or it is empty. */
export function givenAt(value: unknown, ...path: Path): string | undefined {
  return textAt(value, ...path) || undefined;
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
