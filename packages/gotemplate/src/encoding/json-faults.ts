import { quote } from '../format/quote.js';
import { toBinary } from '../values/bytes.js';

type Expectation = 'value' | 'value or ]' | 'key' | 'key or }' | 'colon' | 'separator';

/** Where a text stops being JSON, and what Go says it was doing there. */
interface Fault {
  readonly at: number;
  readonly context: string;
}

const SPACE = /[ \t\r\n]*/y;
const STRING_RUN = /[ !#-[\]-\xff]*/y;
const NUMBER_START = /-?(?:(?:0|[1-9]\d*)(?:\.(?!\d)|(?:\.\d+)?(?:[eE][+-]?\d*)?))?/y;
const HEX_DIGITS = /[\da-fA-F]{0,4}/y;

function skip(pattern: RegExp, text: string, at: number): number {
  pattern.lastIndex = at;
  return pattern.test(text) ? pattern.lastIndex : at;
}

function scanString(text: string, start: number): number | Fault {
  for (let at = skip(STRING_RUN, text, start + 1); ; at = skip(STRING_RUN, text, at)) {
    if (text[at] === '"') return at + 1;
    if (text[at] !== '\\') return { at, context: at < text.length ? 'in string literal' : '' };
    if (!/["\\/bfnrtu]/.test(text.charAt(++at))) return { at, context: 'in string escape code' };
    if (text[at++] !== 'u') continue;
    const end = skip(HEX_DIGITS, text, at);
    if (end < at + 4) return { at: end, context: 'in \\u hexadecimal character escape' };
  }
}

function scanScalar(text: string, start: number): number | Fault {
  if (text[start] === '"') return scanString(text, start);
  const word = ['true', 'false', 'null'].find((each) => each[0] === text[start]);
  if (word) {
    const wrong = word.split('').findIndex((letter, index) => letter !== text[start + index]);
    return wrong < 0
      ? start + word.length
      : { at: start + wrong, context: `in literal ${word} (expecting '${word[wrong]}')` };
  }
  const at = skip(NUMBER_START, text, start);
  const last = text.charAt(at - 1);
  if (at === start) return { at, context: 'looking for beginning of value' };
  if (/\d/.test(last)) return at;
  if (at === start + 1) return { at, context: 'in numeric literal' };
  return { at, context: `${last === '.' ? 'after decimal point in' : 'in exponent of'} numeric literal` };
}

function findFault(text: string): Fault {
  const closers: string[] = [];
  let expected: Expectation = 'value';
  for (let at = skip(SPACE, text, 0); at < text.length; at = skip(SPACE, text, at)) {
    const [character, closer] = [text[at], closers.at(-1)];
    let end: number | Fault = at + 1;
    if (character === closer && (expected === 'separator' || expected.endsWith(` or ${closer}`))) {
      closers.pop();
      expected = 'separator';
    } else if (expected === 'separator') {
      if (!closer) return { at, context: 'after top-level value' };
      if (character !== ',')
        return { at, context: closer === '}' ? 'after object key:value pair' : 'after array element' };
      expected = closer === '}' ? 'key' : 'value';
    } else if (expected === 'colon') {
      if (character !== ':') return { at, context: 'after object key' };
      expected = 'value';
    } else if (expected.startsWith('key')) {
      if (character !== '"') return { at, context: 'looking for beginning of object key string' };
      [end, expected] = [scanString(text, at), 'colon'];
    } else if (character === '{' || character === '[') {
      closers.push(character === '{' ? '}' : ']');
      expected = character === '{' ? 'key or }' : 'value or ]';
    } else {
      [end, expected] = [scanScalar(text, at), 'separator'];
    }
    if (typeof end !== 'number') return end;
    at = end;
  }
  return { at: text.length, context: '' };
}

/** What encoding/json says of a text that is not JSON. */
export function describeJsonFault(text: string): string {
  const bytes = toBinary(text);
  const { at, context } = findFault(bytes);
  // At the end of the text, Go feeds its scanner one space.
  return context ? `invalid character ${quote(bytes[at] ?? ' ', "'")} ${context}` : 'unexpected end of JSON input';
}
