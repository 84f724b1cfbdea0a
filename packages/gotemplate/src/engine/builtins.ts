import { escapeUrl } from '../encoding/url.js';
import { formatValue, sprint, sprintf } from '../format/print.js';
import { hex, isPrintable } from '../format/quote.js';
import { byteLength, fromBinary, isValidUtf8, toBinary } from '../values/bytes.js';
import { goTypeOf, Integer, isTrue, sublist, typeName, UINT8, type Value } from '../values/value.js';
import { equals, isLess } from './comparison.js';
import { fn, type Functions, type TemplateFunction } from './function.js';

const HTML_ESCAPES: Record<string, string> = {
  '\0': '\ufffd',
  '"': '&#34;',
  "'": '&#39;',
  '&': '&amp;',
  '<': '&lt;',
  '>': '&gt;',
};

function position(index: Value, limit: number): number {
  const value = index instanceof Integer ? index.value : index;
  if (typeof value !== 'bigint') {
    throw new Error(`cannot index slice/array with ${index === null ? 'nil' : `type ${typeName(index)}`}`);
  }
  if (value < 0n || value > limit) throw new Error(`index out of range: ${value}`);
  return Number(value);
}

function element(container: Value, key: Value): Value {
  if (container instanceof Map) {
    if (typeof key === 'string') return container.get(key) ?? goTypeOf(container)?.zero ?? null;
    throw new Error(
      key === null ? 'value is nil; should be of type string' : `value has type ${typeName(key)}; should be string`,
    );
  }
  if (Array.isArray(container)) return container[position(key, container.length - 1)] ?? null;
  if (typeof container === 'string') {
    const bytes = toBinary(container);
    return new Integer(UINT8, BigInt(bytes.charCodeAt(position(key, bytes.length - 1))));
  }
  throw new Error(container === null ? 'index of nil pointer' : `can't index item of type ${typeName(container)}`);
}

function slice(item: Value, indexes: Value[]): Value {
  if (item === null) throw new Error('slice of untyped nil');
  if (typeof item !== 'string' && !Array.isArray(item)) throw new Error(`can't slice item of type ${typeName(item)}`);
  if (indexes.length > (typeof item === 'string' ? 2 : 3)) throw new Error(`too many slice indexes: ${indexes.length}`);
  const whole = typeof item === 'string' ? toBinary(item) : item;
  const [from = 0, to = whole.length, capacity = to] = indexes.map((index) => position(index, whole.length));
  if (from > to) throw new Error(`invalid slice index: ${from} > ${to}`);
  if (to > capacity) throw new Error(`invalid slice index: ${to} > ${capacity}`);
  return typeof whole === 'string' ? fromBinary(whole.slice(from, to)) : sublist(whole, from, to);
}

function length(item: Value): number {
  if (typeof item === 'string') return byteLength(item);
  if (Array.isArray(item)) return item.length;
  if (item instanceof Map) return item.size;
  throw new Error(item === null ? 'len of nil pointer' : `len of type ${typeName(item)}`);
}

function escaper(escape: (text: string) => string): TemplateFunction {
  return fn(['...any'], (args, run) => {
    const printable = args.map((arg) => arg ?? '<no value>');
    const text = sprint(printable, run);
    run.spend(text.length);
    return escape(text);
  });
}

function escapeForScript(character: string): string {
  if ('\\\'"'.includes(character)) return `\\${character}`;
  const isKept = character > '~' && (isPrintable(character) || !isValidUtf8(character));
  return isKept ? character : `\\u${hex(character.codePointAt(0) ?? 0, 4).toUpperCase()}`;
}

/** The functions that text/template itself defines. */
export const builtins: Functions = {
  // Only their signatures count: with any operand at all, they are compiled in shortcuts.ts.
  and: fn(['any', '...any'], (first) => first),
  or: fn(['any', '...any'], (first) => first),
  not: fn(['any'], (value) => !isTrue(value)),

  eq: fn(['any', '...any'], (value, others, run) => {
    if (others.length === 0) throw new Error('missing argument for comparison');
    return others.some((other) => equals(value, other, run));
  }),
  ne: fn(['any', 'any'], (a, b, run) => !equals(a, b, run)),
  lt: fn(['any', 'any'], isLess),
  le: fn(['any', 'any'], (a, b, run) => isLess(a, b) || equals(a, b, run)),
  gt: fn(['any', 'any'], (a, b, run) => !isLess(a, b) && !equals(a, b, run)),
  ge: fn(['any', 'any'], (a, b) => !isLess(a, b)),

  len: fn(['any'], (item) => BigInt(length(item))),
  index: fn(['any', '...any'], (item, keys) => {
    if (item === null) throw new Error('index of untyped nil');
    return keys.reduce(element, item);
  }),
  slice: fn(['any', '...any'], slice),
  // No value that a template can hold here is a function.
  call: fn(['any', '...any'], (callee) => {
    throw new Error(callee === null ? 'call of nil' : `non-function of type ${typeName(callee)}`);
  }),

  print: fn(['...any'], sprint),
  printf: fn(['string', '...any'], sprintf),
  println: fn(['...any'], (args, run) => `${args.map((arg) => formatValue(arg, run)).join(' ')}\n`),

  html: escaper((text) => text.replace(/[\0"'&<>]/g, (character) => HTML_ESCAPES[character] ?? character)),
  js: escaper((text) => text.replace(/[\\'"<>&=]|[^ -\x7f]/gu, escapeForScript)),
  urlquery: escaper((text) => escapeUrl(text, 'query')),
};
