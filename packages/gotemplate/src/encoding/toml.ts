import { parse, TomlDate, TomlError } from 'smol-toml';
import { formatFloat } from '../format/floats.js';
import { hex } from '../format/quote.js';
import { offsetZone } from '../time/calendar.js';
import { TIME, timeValue } from '../time/time.js';
import { sortedKeys } from '../values/bytes.js';
import { marshalled } from '../values/json.js';
import { Complex, goTypeOf, int64, Integer, isNilCollection, Struct, type Dict, type Value } from '../values/value.js';

const NAMED_ESCAPES = new Map(
  Object.entries({ '"': '"', '\\': '\\', '\b': 'b', '\t': 't', '\n': 'n', '\f': 'f', '\r': 'r' }),
);
const NO_KEY = 'toml: top-level values must be Go maps or structs';

function quoted(text: string): string {
  const escape = (character: string): string =>
    `\\${NAMED_ESCAPES.get(character) ?? `u${hex(character.charCodeAt(0), 4)}`}`;
  return `"${text.replace(/[^ !#-[\]-~\x80-\uffff]/g, escape)}"`;
}

function keyText(key: string): string {
  return /^[\w-]+$/.test(key) ? key : quoted(key);
}

function isNil(value: Value): boolean {
  return value === null || isNilCollection(value);
}

function isTable(value: Value): value is Dict | Struct {
  return value instanceof Map || (value instanceof Struct && typeof marshalled(value) !== 'string');
}

function isTableList(value: Value): value is (Dict | Struct)[] {
  if (!Array.isArray(value) || value.length === 0) return false;
  if (value.some(isNil)) throw new Error('toml: cannot encode array with nil element');
  // Lists within lists are checked for nil too.
  value.forEach(isTableList);
  return value.every(isTable);
}

/** Plain values come first, as whatever follows a table's header belongs to that table. */
function orderedEntries(table: Dict | Struct): [string, Value][] {
  const entries: [string, Value][] =
    table instanceof Struct ? [...table.fields] : sortedKeys(table).map((key) => [key, table.get(key) ?? null]);
  const isNested = ([, value]: [string, Value]): boolean => !isNil(value) && (isTable(value) || isTableList(value));
  return [...entries.filter((entry) => !isNested(entry)), ...entries.filter(isNested)];
}

function inline(value: Value): string {
  if (typeof value === 'string') return quoted(value);
  if (typeof value === 'number') {
    const text = formatFloat(value);
    return Number.isFinite(value) ? text + (/[.e]/.test(text) ? '' : '.0') : text.replace('+', '').toLowerCase();
  }
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof Integer) return String(value.value);
  if (value instanceof Complex) throw new Error("unsupported type for key '': complex128");
  if (Array.isArray(value)) return `[${value.map(inline).join(', ')}]`;
  const encoded = marshalled(value);
  if (typeof encoded === 'string') return goTypeOf(value) === TIME ? encoded : quoted(encoded);
  const entries = orderedEntries(value);
  const pairs = entries.map(([key, item], index) =>
    isNil(item) ? '' : `${keyText(key)} = ${inline(item)}${index < entries.length - 1 ? ', ' : ''}`,
  );
  return `{${pairs.join('')}}`;
}

function writeTable(table: Dict | Struct, path: readonly string[], lines: string[]): void {
  const indent = '  '.repeat(path.length);
  for (const [key, value] of orderedEntries(table)) {
    if (isNil(value)) continue;
    const inner = [...path, keyText(key)];
    if (isTable(value)) {
      if (path.length === 0 && lines.length > 0) lines.push('');
      lines.push(`${indent}[${inner.join('.')}]`);
      writeTable(value, inner, lines);
    } else if (isTableList(value)) {
      for (const item of value) {
        if (lines.length > 0) lines.push('');
        lines.push(`${indent}[[${inner.join('.')}]]`);
        writeTable(item, inner, lines);
      }
    } else {
      lines.push(`${indent}${keyText(key)} = ${inline(value)}`);
    }
  }
}

/** As github.com/BurntSushi/toml writes it. Call `run.weigh` first on a value that a template made. */
export function encodeToml(value: Value): string {
  if (isTableList(value)) throw new Error(NO_KEY);
  if (!isTable(value)) return inline(value);
  const lines: string[] = [];
  writeTable(value, [], lines);
  return lines.map((line) => `${line}\n`).join('');
}

function fromToml(parsed: unknown): Value {
  if (typeof parsed === 'bigint') return int64(parsed);
  if (typeof parsed !== 'object' || parsed === null) return parsed as Value;
  if (Array.isArray(parsed)) return parsed.map(fromToml);
  if (parsed instanceof TomlDate) {
    const [, sign, hours = 0, minutes = 0] = /([+-])(\d\d):(\d\d)$/.exec(parsed.toISOString()) ?? [];
    const offset = (sign === '-' ? -60 : 60) * (Number(hours) * 60 + Number(minutes));
    return timeValue({ nanoseconds: BigInt(parsed.getTime()) * 1_000_000n, zone: offsetZone(offset) });
  }
  return new Map(Object.entries(parsed).map(([key, item]) => [key, fromToml(item)]));
}

export function decodeToml(text: string): Dict {
  try {
    return fromToml(parse(text, { integersAsBigInt: true })) as Dict;
  } catch (cause) {
    if (!(cause instanceof TomlError)) throw cause;
    throw new Error(`toml: line ${cause.line}: ${cause.message.split('\n')[0]}`, { cause });
  }
}
