import { toBinary, bytesToString } from './bytes.js';
import {
  BYTES,
  Complex,
  goTypeOf,
  Integer,
  isNilCollection,
  Struct,
  type Dict,
  type List,
  type Value,
} from './value.js';

export type Json = null | boolean | number | string | Json[] | JsonObject;
export interface JsonObject {
  [key: string]: Json;
}

/** A fresh copy, as Go's json.Unmarshal would give it: every number is a float64. */
export function fromJson(json: JsonObject): Dict;
export function fromJson(json: Json): Value;
export function fromJson(json: Json): Value {
  if (typeof json !== 'object' || json === null) return json;
  if (Array.isArray(json)) return json.map((item) => fromJson(item));
  const dict: Dict = new Map();
  for (const key of Object.keys(json)) {
    const item = json[key];
    if (item !== undefined) dict.set(key, fromJson(item));
  }
  return dict;
}

/** Plain data, with `__proto__` as an own key like any other. */
export function toJson(value: Dict): JsonObject;
export function toJson(value: Value): Json;
export function toJson(original: Value): Json {
  const value = marshalled(original);
  if (typeof value === 'bigint') return Number(value);
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => toJson(item));
  if (value instanceof Struct) return toJson(value.fields);
  const object: JsonObject = {};
  for (const [key, item] of value) setKey(object, key, toJson(item));
  return object;
}

/** Assigns an own key, even `__proto__`. */
export function setKey<T>(object: Record<string, T>, key: string, value: T): void {
  if (key !== '__proto__') object[key] = value;
  else Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });
}

export type Marshalled = Exclude<Value, Integer | Complex>;

/**
 * The top level of a value as encoding/json sees it: custom encodings applied, nil collections as null, bytes as
 * base64 and all integers as `bigint`. A struct that remains encodes its fields in their order.
 */
export function marshalled(value: Value): Marshalled {
  if (typeof value !== 'object' || value === null) return value;
  if (value instanceof Complex) throw new Error('json: unsupported type: complex128');
  const type = goTypeOf(value);
  if (type?.marshal) return marshalled(type.marshal(value as never));
  if (value instanceof Integer) return value.value;
  if (type === undefined) return value;
  if (isNilCollection(value)) return null;
  return type === BYTES ? btoa(toBinary(bytesText(value as List))) : value;
}

/** Go's `string(bytes)` for a `[]uint8`. */
export function bytesText(bytes: List): string {
  return bytesToString(Uint8Array.from(bytes, (byte) => Number((byte as Integer).value)));
}
