import type { TemplateFunction } from '../engine/function.js';

/**
 * A Go value as a template sees it.
 *
 * | Go                        | here                                                   |
 * | ------------------------- | ------------------------------------------------------ |
 * | nil, bool                 | `null`, `boolean`                                      |
 * | float64                   | `number`                                               |
 * | int                       | `bigint`                                               |
 * | int64, uint8, Duration... | `Integer`                                              |
 * | string                    | `string`; bytes that are not UTF-8 as in `bytes.ts`    |
 * | []interface{}             | an array; any other or a nil slice is a `TypedList`    |
 * | map[string]interface{}    | a `Map`; any other or a nil map is a `TypedDict`       |
 * | structs and pointers      | `Struct`                                               |
 */
export type Value = null | boolean | number | bigint | string | Integer | Complex | List | Dict | Struct;
export type List = Value[];
export type Dict = Map<string, Value>;

/** A Go type other than the plain ones. */
export interface GoType {
  /** As `%T` prints it: `[]string`, `*semver.Version`. A leading `*` makes a struct a pointer. */
  readonly name: string;
  /** Each takes the receiver as its first parameter. One named `String` is also how the value prints. */
  readonly methods?: Readonly<Record<string, TemplateFunction>>;
  /** Go declares `String` on the pointer: an action finds it, but a function, which gets a copy, does not. */
  readonly stringOnPointer?: boolean;
  /** For a map, what a missing key gives. Absent where the elements are `interface{}`. */
  readonly zero?: Value;
  /** What encoding/json writes instead of the value itself, like `MarshalJSON` or a struct's tags. */
  readonly marshal?: (value: never) => Value;
}

export class Integer {
  constructor(
    readonly type: GoType,
    readonly value: bigint,
  ) {}
}

export class Complex {
  constructor(
    readonly real: number,
    readonly imaginary: number,
  ) {}
}

export class TypedList extends Array<Value> {
  // Methods such as `map` and `slice` give plain lists.
  static override get [Symbol.species](): ArrayConstructor {
    return Array;
  }

  readonly isNil: boolean;

  /** `null` items make a nil slice, which is empty but encodes as `null`. */
  constructor(
    readonly type: GoType,
    items: Iterable<Value> | null,
  ) {
    super();
    this.isNil = items === null;
    for (const item of items ?? []) this.push(item);
  }
}

export class TypedDict extends Map<string, Value> {
  readonly isNil: boolean;

  /** `null` entries make a nil map, which is empty, encodes as `null` and cannot be written to. */
  constructor(
    readonly type: GoType,
    entries: Iterable<readonly [string, Value]> | null,
  ) {
    super(entries);
    this.isNil = entries === null;
  }
}

export class Struct<Hidden = unknown> {
  /** `fields` are the exported ones, in Go's order; `hidden` is for the type's methods. */
  constructor(
    readonly type: GoType,
    readonly fields: Dict,
    readonly hidden?: Hidden,
  ) {}
}

export const INT64: GoType = { name: 'int64' };
export const UINT64: GoType = { name: 'uint64' };
export const UINT8: GoType = { name: 'uint8' };
export const LIST: GoType = { name: '[]interface {}' };
export const STRINGS: GoType = { name: '[]string' };
export const INTS: GoType = { name: '[]int' };
export const BYTES: GoType = { name: '[]uint8' };
export const DICT: GoType = { name: 'map[string]interface {}' };
export const STRING_DICT: GoType = { name: 'map[string]string', zero: '' };

export function int64(value: bigint): Integer {
  return new Integer(INT64, BigInt.asIntN(64, value));
}

export function stringList(items: Iterable<string> | null): TypedList {
  return new TypedList(STRINGS, items);
}

const EVERY_BYTE = Array.from({ length: 256 }, (_, byte) => new Integer(UINT8, BigInt(byte)));

/** No function changes a list of bytes, so copies of a value share it. */
export function byteList(bytes: Uint8Array | null): TypedList {
  return new TypedList(BYTES, bytes && Array.from(bytes, (byte) => EVERY_BYTE[byte] as Integer));
}

/** Part of a list, of the same type. */
export function sublist(list: List, from: number, to: number): List {
  const items = list.slice(from, to);
  return list instanceof TypedList ? new TypedList(list.type, list.isNil ? null : items) : items;
}

export function isNilCollection(value: Value): boolean {
  return (value instanceof TypedList || value instanceof TypedDict) && value.isNil;
}

/** The type of a value that is not of a plain one. */
export function goTypeOf(value: Value): GoType | undefined {
  return typeof value === 'object' && value !== null ? (value as { type?: GoType }).type : undefined;
}

/** As `%T` prints it. */
export function typeName(value: Value): string {
  if (value === null) return '<nil>';
  if (Array.isArray(value)) return (goTypeOf(value) ?? LIST).name;
  if (value instanceof Map) return (goTypeOf(value) ?? DICT).name;
  return goTypeOf(value)?.name ?? kindName(value);
}

/** As `reflect.Kind` prints it. */
export function kindName(value: Value): string {
  switch (typeof value) {
    case 'string':
      return 'string';
    case 'boolean':
      return 'bool';
    case 'number':
      return 'float64';
    case 'bigint':
      return 'int';
  }
  if (value === null) return 'invalid';
  if (value instanceof Map) return 'map';
  if (Array.isArray(value)) return 'slice';
  if (value instanceof Complex) return 'complex128';
  const { name } = value.type;
  if (value instanceof Struct) return name.startsWith('*') ? 'ptr' : 'struct';
  if (name === 'time.Duration') return 'int64';
  return name.includes('.') ? 'int' : name;
}

/** What `if` makes of a value. */
export function isTrue(value: Value | undefined): boolean {
  if (typeof value !== 'object') return typeof value === 'number' ? value !== 0 : Boolean(value);
  if (value === null) return false;
  if (value instanceof Map) return value.size > 0;
  if (Array.isArray(value)) return value.length > 0;
  if (value instanceof Integer) return value.value !== 0n;
  return value instanceof Complex ? value.real !== 0 || value.imaginary !== 0 : true;
}
