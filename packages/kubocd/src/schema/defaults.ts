import { isJsonObject, type Json, type JsonObject } from '../json.js';

/** KuboCD follows only `properties`: it starts every list empty and takes no default from a map that has properties. */
export function hasOwnDefault(schema: JsonObject): boolean {
  return !('properties' in schema) && schema.type !== 'array' && (schema.default ?? null) !== null;
}

export function defaultOf(schema: Json): Json | undefined {
  if (!isJsonObject(schema)) return undefined;
  if (hasOwnDefault(schema)) return schema.default;
  if (!isJsonObject(schema.properties)) return schema.type === 'array' ? [] : undefined;
  const entries = Object.entries(schema.properties).flatMap(([key, property]): [string, Json][] => {
    const value = defaultOf(property);
    return value === undefined ? [] : [[key, value]];
  });
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** The values that KuboCD merges under the parameters, or under the Context. */
export function schemaDefaults(schema: JsonObject | undefined): JsonObject {
  const defaults = defaultOf(schema ?? {});
  return isJsonObject(defaults) ? defaults : {};
}
