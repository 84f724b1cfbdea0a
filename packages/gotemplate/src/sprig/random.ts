// Random values are placeholders: of the right length and alphabet, marked, and the same in every render.

import { sha256 } from '@noble/hashes/sha2.js';
import { fn, type Functions, type TemplateFunction } from '../engine/function.js';
import { PLACEHOLDER_MARK, type PlaceholderKind, type Run } from '../engine/run.js';
import { stringToBytes, toValidUtf8 } from '../values/bytes.js';
import { runes } from '../values/runes.js';

const DIGITS = '0123456789';
const LETTERS = 'abcdefghijklmnopqrstuvwxyz';
/** The longest mark is used that leaves this many characters to tell placeholders apart. */
const DISTINCT_LENGTH = 3;
const MARKS = [PLACEHOLDER_MARK, 'RANDOM', 'RND', 'X'];

function drawBytes(kind: PlaceholderKind, run: Run, input = ''): Uint8Array {
  run.spend(input.length);
  return sha256(stringToBytes(run.draw(kind) + input));
}

function spell(bytes: Uint8Array, alphabet: string): string {
  return Array.from(bytes, (byte) => alphabet[byte % alphabet.length]).join('');
}

function marked(length: number, distinct: string, marks: readonly string[], run: Run): string {
  run.checkSize(length);
  const mark = marks.find((each) => each.length + DISTINCT_LENGTH <= length) ?? '';
  return length > 0 ? mark.padEnd(length, distinct) : '';
}

/** Letters and digits. They change with `input`, the arguments that the real value would depend on. */
export function markedText(kind: PlaceholderKind, length: number, run: Run, input?: string): string {
  return marked(length, spell(drawBytes(kind, run, input), LETTERS + DIGITS), MARKS, run);
}

function randomText(alphabet: string, marks = MARKS): TemplateFunction {
  return fn(['int'], (length, run) => marked(length, spell(drawBytes('random', run), alphabet), marks, run));
}

export const randomFunctions: Functions = {
  randAlphaNum: randomText(LETTERS + DIGITS),
  randAscii: randomText(LETTERS + DIGITS),
  randAlpha: randomText(LETTERS),
  randNumeric: randomText(DIGITS.slice(1), ['99999', '999', '9']),
  randBytes: fn(['int'], (count, run) => {
    if (count < 0) throw new Error('runtime error: makeslice: len out of range');
    // The mark is in the base64 text, which is what shows.
    return btoa(atob(markedText('random', Math.ceil(count / 3) * 4, run)).slice(0, count));
  }),
  randInt: fn(['int', 'int'], (lowest, limit, run) => {
    if (limit <= lowest) throw new Error('invalid argument to Intn');
    return BigInt(lowest) + (BigInt(spell(drawBytes('random', run), DIGITS)) % (BigInt(limit) - BigInt(lowest)));
  }),
  uuidv4: fn([], (run) => `00000000-0000-4000-8000-${spell(drawBytes('uuid', run), `${DIGITS}abcdef`).slice(0, 12)}`),
  shuffle: fn(['string'], (text, run) => {
    run.placeholders.add('random');
    run.spend(text.length);
    return runes(toValidUtf8(text)).reverse().join('');
  }),
  getHostByName: fn(['string'], (name, run) => run.placeholder('dns', name)),
};
