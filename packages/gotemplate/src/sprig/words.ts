import { fn, textFunction, type Functions } from '../engine/function.js';
import type { Run } from '../engine/run.js';
import { fromBinary, toBinary, toValidUtf8 } from '../values/bytes.js';
import { lowerRune, titleRune, toLower, upperRune } from '../values/runes.js';

type WordKind = 'connector' | 'punctuation' | 'capitalised' | 'lowercase' | 'number' | 'other';

// Patterns with Unicode classes are slow to build, so each is built where it is used and not on import.
const CONNECTOR = String.raw`[\p{White_Space}_-]`;
const LETTER = String.raw`(?![\u3400-\u4d85\u4e00-\u9fcc\u{20000}-\u{2b81d}])\p{L}`;
const SMALL = String.raw`(?:(?!\p{Lu})${LETTER})`;
const WORDS: Record<WordKind, string> = {
  connector: `${CONNECTOR}+`,
  punctuation: String.raw`\p{P}+`,
  capitalised: String.raw`\p{Lu}+(?=\p{Lu}${SMALL})|\p{Lu}${SMALL}+|\p{Lu}+`,
  lowercase: `${SMALL}+`,
  number: String.raw`\p{N}+`,
  other: String.raw`(?:(?!${CONNECTOR}|${LETTER})[^\p{N}\p{P}])+`,
};
/** White space among single bytes. */
const BYTE_SPACE = /[\t-\r \x85\xa0]+/g;

function splitWords(text: string): { kind: WordKind; word: string }[] {
  const kinds = Object.keys(WORDS) as WordKind[];
  const pattern = new RegExp(kinds.map((kind) => `(${WORDS[kind]})`).join('|'), 'gu');
  return Array.from(text.matchAll(pattern), ([word, ...groups]) => ({
    kind: kinds[groups.indexOf(word)] ?? 'other',
    word,
  }));
}

/** A number sticks to the small letters after it (`http2xx` is `http_2xx`), or else to the word before it. */
function separated(text: string, separator: string): string {
  const words = splitWords(text);
  const isBreak = (kind: WordKind | undefined): boolean => !kind || kind === 'connector' || kind === 'punctuation';
  let followsNumber = false;
  const pieces = words.map(({ kind, word }, index) => {
    const previous = words[index - 1]?.kind;
    const continuesNumber = followsNumber && (kind === 'lowercase' || kind === 'number');
    const endsWord = kind === 'number' && !isBreak(previous) && words[index + 1]?.kind !== 'lowercase';
    followsNumber = continuesNumber || (kind === 'number' && !endsWord);
    if (kind === 'connector') return separator.repeat(word.length);
    const isJoined = isBreak(previous) || isBreak(kind) || continuesNumber || endsWord;
    return (isJoined ? '' : separator) + (kind === 'capitalised' ? word.replace(/\p{Lu}/gu, toLower) : word);
  });
  return pieces.join('');
}

function pascalCase(text: string): string {
  if (new RegExp(`^${CONNECTOR}+$`, 'u').test(text)) return text + text.slice(-1);
  const word = new RegExp(String.raw`(${CONNECTOR}?)(\p{Lu}+|[^\p{White_Space}_-])([^\p{White_Space}_-]*)`, 'gu');
  let isFirst = true;
  return toValidUtf8(text).replace(word, (_, connector: string, head: string, tail: string) => {
    const [initial = '', ...capitals] = head;
    const lead = isFirst ? connector : '';
    isFirst = false;
    return lead + upperRune(initial) + toLower(capitals.join('')) + tail;
  });
}

function swapCase(text: string): string {
  return toValidUtf8(text).replace(
    /([\p{Lu}\p{Lt}])|((?<=^|\p{White_Space})\p{Ll})|\p{Ll}/gu,
    (rune, upper, initial) => (upper ? lowerRune(rune) : initial ? titleRune(rune) : upperRune(rune)),
  );
}

function abbreviate(bytes: string, offset: number, width: number): string {
  if (bytes.length <= width) return bytes;
  const start = Math.min(offset, bytes.length - (width - 3));
  if (start <= 4) return `${bytes.slice(0, width - 3)}...`;
  return `...${abbreviate(bytes.slice(start), 0, width - 3)}`;
}

function wrap(text: string, columns: number, lineBreak: string, cutsWords: boolean, run: Run): string {
  const [bytes, width] = [toBinary(text), Math.max(columns, 1)];
  const lines: string[] = [];
  let at = 0;
  while (bytes.length - at > width) {
    if (bytes[at] === ' ') {
      at++;
      continue;
    }
    const lastSpace = bytes.slice(at, at + width + 1).lastIndexOf(' ');
    const end = lastSpace >= 0 ? at + lastSpace : cutsWords ? at + width : bytes.indexOf(' ', at + width);
    if (end < 0) break;
    lines.push(bytes.slice(at, end));
    at = bytes[end] === ' ' ? end + 1 : end;
  }
  run.spend(bytes.length);
  run.checkSize(lines.length * lineBreak.length);
  return fromBinary([...lines, bytes.slice(at)].join(toBinary(lineBreak || '\n')));
}

export const wordFunctions: Functions = {
  title: textFunction(8, (text) =>
    toValidUtf8(text).replace(/(?<=^|[^\w\x80-\u{10ffff}]|\p{White_Space})[^]/gu, titleRune),
  ),
  untitle: textFunction(8, (text) => toValidUtf8(text).replace(/(?<=^|\p{White_Space})[^]/gu, lowerRune)),
  swapcase: textFunction(8, swapCase),
  camelcase: textFunction(8, pascalCase),
  snakecase: textFunction(8, (text) => separated(text, '_')),
  kebabcase: textFunction(8, (text) => separated(text, '-')),
  // These two take each byte for a rune, and so garble all but ASCII, as Sprig does.
  initials: textFunction(8, (text) =>
    toBinary(text)
      .split(BYTE_SPACE)
      .map((word) => word.charAt(0))
      .join(''),
  ),
  nospace: fn(['string'], (text) => {
    const bytes = toBinary(text);
    return bytes.search(BYTE_SPACE) < 0 ? text : bytes.replace(BYTE_SPACE, '');
  }),
  abbrev: fn(['int', 'string'], (width, text) => (width < 4 ? text : fromBinary(abbreviate(toBinary(text), 0, width)))),
  abbrevboth: fn(['int', 'int', 'string'], (offset, width, text) =>
    width < (offset > 0 ? 7 : 4) ? text : fromBinary(abbreviate(toBinary(text), offset, width)),
  ),
  wrap: fn(['int', 'string'], (columns, text, run) => wrap(text, columns, '\n', false, run)),
  wrapWith: fn(['int', 'string', 'string'], (columns, lineBreak, text, run) =>
    wrap(text, columns, lineBreak, true, run),
  ),
};
