import { parseDuration } from '@slipway/gotemplate';
import { fieldError, type Stage } from '../failure.js';
import { isJsonObject, mapValues, ownValue, type Json, type JsonObject, type Path } from '../json.js';

/** What a field may hold: the Go type behind it. */
export type Shape =
  | 'any'
  | 'text'
  | 'boolean'
  | 'integer'
  | 'duration'
  | 'map'
  | { pattern: Pick<RegExp, 'test'>; expected: string }
  | { list: Shape }
  | { values: Shape }
  | Struct;

export interface Struct {
  fields: Record<string, Shape>;
  required?: string[];
}

export interface Decoding {
  stage: Stage;
  /** Go's JSON decoder matches field names in any case; the API server does not. */
  ignoreCase?: boolean;
  /** Decides on a field that the shape lacks. It may throw. */
  unknown: (path: Path, known: string[]) => 'keep' | 'drop';
  /** The text that a number or boolean becomes in a text field. Without this, one is refused there. */
  asText?: (path: Path, value: number | boolean) => Json | undefined;
}

export function oneOf(...choices: string[]): Shape {
  return { pattern: new RegExp(`^(${choices.join('|')})$`), expected: `one of ${choices.join(', ')}` };
}

export function refuseUnknown(stage: Stage): Decoding['unknown'] {
  return (path, known) => {
    throw fieldError(stage, path, `is not a known field. Use one of: ${known.join(', ')}.`);
  };
}

export function kindOf(value: unknown): string {
  if (Array.isArray(value)) return 'a list';
  if (value === null || value === undefined) return 'empty';
  return { object: 'a map', string: 'text' }[typeof value as string] ?? `a ${typeof value}`;
}

function isDuration(text: string): boolean {
  try {
    parseDuration(text);
    return true;
  } catch {
    return false;
  }
}

/** The CRDs allow only some of Go's units in some fields. */
export function durationIn(...units: string[]): Shape {
  const form = new RegExp(`^(\\d+(\\.\\d+)?(${units.join('|')}))+$`);
  const pattern = { test: (text: string) => form.test(text) && isDuration(text) };
  return { pattern, expected: `a duration such as 5m, in the units ${units.join(', ')}` };
}

/** A checked copy, without the fields that are null. Free-form parts are shared with the original. */
export function decode(value: Json, shape: Shape, decoding: Decoding, path: Path = []): Json {
  const refuse = (expected: string, advice = ''): never => {
    throw fieldError(decoding.stage, path, `must be ${expected}, but is ${kindOf(value)}.${advice}`);
  };
  const text = (expected: string, isValid: (text: string) => boolean): string => {
    if (typeof value === 'object') return refuse(expected);
    const written = typeof value === 'string' ? value : decoding.asText?.(path, value);
    if (typeof written !== 'string') return refuse(expected, ' Put it in quotes.');
    if (!isValid(written)) throw fieldError(decoding.stage, path, `must be ${expected}.`);
    return written;
  };
  switch (shape) {
    case 'any':
      return value;
    case 'text':
      return text('text', () => true);
    case 'duration':
      return text('a duration such as 90s, 5m or 1h30m', isDuration);
    case 'boolean':
      return typeof value === 'boolean' ? value : refuse('true or false');
    case 'integer':
      return Number.isInteger(value) ? value : refuse('a whole number');
    case 'map':
      return isJsonObject(value) ? value : refuse('a map');
  }
  if ('pattern' in shape) return text(shape.expected, (written) => shape.pattern.test(written));
  if ('list' in shape) {
    if (!Array.isArray(value)) return refuse('a list');
    return value.map((item, index) => decode(item, shape.list, decoding, [...path, index]));
  }
  if (!isJsonObject(value)) return refuse('a map');
  if ('fields' in shape) return decodeStruct(value, shape, decoding, path);
  const zero = shape.values === 'text' ? '' : {};
  return mapValues(value, (item, key) => decode(item ?? zero, shape.values, decoding, [...path, key]));
}

function decodeStruct(value: JsonObject, { fields, required }: Struct, decoding: Decoding, path: Path): JsonObject {
  const known = Object.keys(fields);
  const decoded = new Map<string, Json>();
  for (const [key, item] of Object.entries(value)) {
    const name = (decoding.ignoreCase && known.find((field) => field.toLowerCase() === key.toLowerCase())) || key;
    const shape = ownValue(fields, name) ?? (decoding.unknown([...path, key], known) === 'keep' && 'any');
    if (shape && item !== null && item !== undefined) decoded.set(name, decode(item, shape, decoding, [...path, key]));
  }
  const missing = required?.find((name) => (decoded.get(name) ?? '') === '');
  if (missing) throw fieldError(decoding.stage, [...path, missing], 'is required.');
  return Object.fromEntries(decoded);
}
