import { isJsonObject, mapValues, mergeObjects, schemaDefaults, validateAgainst } from '@slipway/kubocd';
import type { Json, JsonObject } from '@slipway/kubocd';
import {
  escapeText,
  isExpression,
  isPlainMap,
  mapStrings,
  unescapeText,
  unreadableCharacter,
  valueAt,
} from '@slipway/kubocd/editing';
import type { Path, Plain, PlainMap } from '@slipway/kubocd/editing';
import { isStandIn } from '@slipway/kubocd/plan';

/** Something wrong with one parameter. The message is a sentence. */
export interface Problem {
  path: Path;
  message: string;
  severity: 'error' | 'warning';
  /** The keyword of the schema that refuses it, if the schema does. */
  keyword?: string;
}

export function startsWith(path: Path, prefix: Path): boolean {
  return prefix.length <= path.length && prefix.every((step, index) => step === path[index]);
}

/** What the Package gets for a written value: escapes undone, numbers as float64, and maps laid over the default. */
export function effectiveValue(written: Plain | undefined, fallback: Json | undefined): Json | undefined {
  if (written === undefined) return fallback;
  const own = asFloats(mapStrings(written, unescapeText));
  return isJsonObject(own) && isJsonObject(fallback) ? mergeObjects(fallback, own) : own;
}

function asFloats(value: Plain): Json {
  if (Array.isArray(value)) return value.map(asFloats);
  if (isPlainMap(value)) return mapValues(value, asFloats);
  return typeof value === 'bigint' ? Number(value) : value;
}

/** The schema's verdict, as the server gives it. What an expression yields is known only once it is rendered. */
export function refusals(
  schema: JsonObject,
  written: Plain | undefined,
  fallback: Json | undefined,
  at: Path = [],
): Problem[] {
  const value = effectiveValue(written, fallback);
  if (value === undefined) return [];
  return validateAgainst(schema, value).flatMap(({ path: keys, keyword, message }): Problem[] => {
    const path = keys.map((step) => (typeof step === 'string' ? escapeText(step) : step));
    const own = valueAt(written, path);
    if (typeof own === 'string' && (isExpression(own) || isStandIn(own))) return [];
    return [{ path: [...at, ...path], message: `This ${message}.`, severity: 'error', keyword }];
  });
}

export function problemsOf(schema: JsonObject, parameters: PlainMap): Problem[] {
  return [...refusals(schema, parameters, schemaDefaults(schema)), ...unreadable(parameters, [])];
}

function unreadable(value: Plain, path: Path): Problem[] {
  if (Array.isArray(value)) return value.flatMap((item, index) => unreadable(item, [...path, index]));
  if (isPlainMap(value)) return Object.entries(value).flatMap(([key, item]) => unreadable(item, [...path, key]));
  if (typeof value === 'string' && isStandIn(value)) {
    return [{ path, message: 'This secret was not kept with the draft. Enter it again.', severity: 'error' }];
  }
  const character = typeof value === 'string' && unreadableCharacter(value);
  if (!character) return [];
  return [{ path, message: `KuboCD cannot read the invisible character ${character}. Remove it.`, severity: 'error' }];
}

/** A typed number, with every digit of an integer kept. What is no number stays text, for the schema to refuse. */
export function readNumber(typed: string): Plain {
  const text = typed.trim();
  if (/^[-+]?\d+$/.test(text)) return Number.isSafeInteger(Number(text)) ? Number(text) + 0 : BigInt(text);
  const isDecimal = /^[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?$/i.test(text) && Number.isFinite(Number(text));
  return isDecimal ? Number(text) : escapeText(typed);
}

/** A written scalar as its input shows it. */
export function shownText(value: Plain | undefined): string {
  if (value === undefined || typeof value === 'object') return '';
  return typeof value === 'string' ? unescapeText(value) : String(value);
}

/** Letters and digits only, so that it is safe wherever a chart pastes it. It starts with a letter, to stay text. */
export function generateSecret(maxLength = Infinity, minLength = 0): string {
  const length = Math.min(Math.max(32, minLength), maxLength);
  const alphabet = 'ghjkmnpqrstuvwxzGHJKMNPQRSTUVWXZabcdefABCDEF23456789';
  const random = [...crypto.getRandomValues(new Uint32Array(length))];
  return random.map((number, index) => alphabet[number % (index === 0 ? 32 : alphabet.length)]).join('');
}
