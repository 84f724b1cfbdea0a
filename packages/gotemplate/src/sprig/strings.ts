import type { Budget } from '../engine/budget.js';
import { fn, textFunction, type Functions } from '../engine/function.js';
import { formatValue, toText } from '../format/print.js';
import { quote } from '../format/quote.js';
import { fromBinary, isValidUtf8, rejoined, sortStrings, toBinary, toValidUtf8 } from '../values/bytes.js';
import { runes, toLower, toUpper, trimSpace } from '../values/runes.js';
import { goTypeOf, STRING_DICT, stringList, STRINGS, TypedDict, type List, type Value } from '../values/value.js';

function cutBytes(bytes: string, from: number, to: number): string {
  if (from < 0 || from > to || to > bytes.length) {
    throw new Error(`runtime error: slice bounds out of range [${from}:${to}] with length ${bytes.length}`);
  }
  return fromBinary(bytes.slice(from, to));
}

function repeat(count: number, text: string, budget: Budget): string {
  if (count < 0) throw new Error('strings: negative Repeat count');
  budget.checkSize(count * text.length);
  return text && text.repeat(count);
}

function indent(spaces: number, text: string, budget: Budget): string {
  const padding = repeat(spaces, ' ', budget);
  // Counting the lines is only worth its time when they could be too many.
  if (spaces * text.length > budget.limits.size) budget.checkSize(spaces * text.split('\n').length);
  return padding + text.replaceAll('\n', `\n${padding}`);
}

/** Go searches bytes, which only differs from searching text when the part is not whole runes. */
function searching(test: (text: string, part: string) => boolean): (part: string, text: string) => boolean {
  return (part, text) => (isValidUtf8(part) ? test(text, part) : test(toBinary(text), toBinary(part)));
}

function split(separator: string, text: string, budget: Budget): string[] {
  budget.spend(text.length >> 3);
  if (separator === '') return runes(text);
  return isValidUtf8(separator) ? text.split(separator) : toBinary(text).split(toBinary(separator)).map(fromBinary);
}

function join(separator: string, parts: readonly string[], budget: Budget): string {
  budget.checkSize(parts.reduce((length, part) => length + part.length + separator.length, 0));
  return rejoined(parts.join(separator));
}

function numbered(parts: readonly string[], budget: Budget): Value {
  budget.spend(parts.length * 8);
  return new TypedDict(
    STRING_DICT,
    parts.map((part, index) => [`_${index}`, part]),
  );
}

function texts(value: Value, budget: Budget): string[] {
  const items = Array.isArray(value) ? value : [value];
  budget.spend(items.length);
  return items.filter((item) => item !== null).map((item) => toText(item, budget));
}

function joinPresent(values: List, show: (value: Value) => string): string {
  if (values.length === 1) return values[0] === null ? '' : show(values[0] ?? null);
  return values
    .filter((value) => value !== null)
    .map(show)
    .join(' ');
}

const trimAll = fn(['string', 'string'], (cutset, text, run) => {
  run.spend((cutset.length + text.length) >> 1);
  const cut = new Set(toValidUtf8(cutset));
  const isKept = (rune: string): boolean => !cut.has(toValidUtf8(rune));
  const all = runes(text);
  return all.slice(all.findIndex(isKept), all.findLastIndex(isKept) + 1).join('');
});

export const stringFunctions: Functions = {
  hello: fn([], () => 'Hello!'),
  toString: fn(['any'], toText),
  quote: fn(['...any'], (values, run) => joinPresent(values, (value) => quote(toText(value, run)))),
  squote: fn(['...any'], (values, run) => joinPresent(values, (value) => `'${formatValue(value, run)}'`)),
  cat: fn(['...any'], (values, run) => joinPresent(values, (value) => formatValue(value, run))),
  upper: textFunction(1, toUpper),
  lower: textFunction(1, toLower),
  plural: fn(['string', 'string', 'int'], (one, many, count) => (count === 1 ? one : many)),

  contains: fn(
    ['string', 'string'],
    searching((text, part) => text.includes(part)),
  ),
  hasPrefix: fn(
    ['string', 'string'],
    searching((text, part) => text.startsWith(part)),
  ),
  hasSuffix: fn(
    ['string', 'string'],
    searching((text, part) => text.endsWith(part)),
  ),

  trim: fn(['string'], trimSpace),
  trimAll,
  trimall: trimAll,
  trimPrefix: fn(['string', 'string'], (prefix, text) => (text.startsWith(prefix) ? text.slice(prefix.length) : text)),
  trimSuffix: fn(['string', 'string'], (suffix, text) =>
    text.endsWith(suffix) ? text.slice(0, text.length - suffix.length) : text,
  ),
  trunc: fn(['int', 'string'], (count, text) => {
    // No character takes more than three bytes.
    if (count >= text.length * 3) return text;
    return fromBinary(
      count < 0 ? toBinary(text.slice(count - 1)).slice(count) : toBinary(text.slice(0, count + 1)).slice(0, count),
    );
  }),
  substr: fn(['int', 'int', 'string'], (start, end, text, run) => {
    run.spend(text.length >> 1);
    const bytes = toBinary(text);
    return start < 0
      ? cutBytes(bytes, 0, end)
      : cutBytes(bytes, start, end < 0 ? bytes.length : Math.min(end, bytes.length));
  }),

  repeat: fn(['int', 'string'], repeat),
  indent: fn(['int', 'string'], indent),
  nindent: fn(['int', 'string'], (spaces, text, run) => `\n${indent(spaces, text, run)}`),
  replace: fn(['string', 'string', 'string'], (old, replacement, text, run) => {
    if (isValidUtf8(old) && !text.includes(old)) return text;
    const parts = split(old, text, run);
    return join(replacement, old === '' ? ['', ...parts, ''] : parts, run);
  }),

  splitList: fn(['string', 'string'], (separator, text, run) => stringList(split(separator, text, run))),
  split: fn(['string', 'string'], (separator, text, run) => numbered(split(separator, text, run), run)),
  splitn: fn(['string', 'int', 'string'], (separator, count, text, run) => {
    const parts = count === 0 ? [] : split(separator, text, run);
    if (count > 0 && parts.length > count) parts.push(join(separator, parts.splice(count - 1), run));
    return numbered(parts, run);
  }),
  join: fn(['string', 'any'], (separator, list, run) => join(separator, texts(list, run), run)),
  toStrings: fn(['any'], (list, run) => (goTypeOf(list) === STRINGS ? list : stringList(texts(list, run)))),
  sortAlpha: fn(['any'], (list, run) => {
    if (!Array.isArray(list)) return stringList([toText(list, run)]);
    // A list that is already of strings is sorted where it is, as in Go.
    const sorted = goTypeOf(list) === STRINGS ? list : stringList(texts(list, run));
    run.weigh(sorted);
    return sortStrings(sorted as string[]);
  }),
};
