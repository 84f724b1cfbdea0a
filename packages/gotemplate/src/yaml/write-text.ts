import { isTimestamp, resolvePlain } from './scalars.js';

/** Where a text goes. */
export interface Slot {
  /** The column of its first character. */
  column: number;
  /** The indentation of its further lines. */
  indent: number;
  /** A line is folded at the first space after this column. */
  width: number;
  /** Whether a `|` block may hold tabs, as in go-yaml v3. */
  blockTabs: boolean;
}

const SIMPLE = /^[A-Za-z_/][\w./-]*$/;
const SEXAGESIMAL = /^[-+]?\d[\d_]*(?::[0-5]?\d)+(?:\.[\d_]*)?$/;
const UNPRINTABLE = /[^\t\n -~\xa0-\ud7ff\ue000-\ufefe\uff00-\ufffd]/;
const NEEDS_ESCAPE = /[^ !#-[\]-~\xa0-\u2027\u202a-\ud7ff\ue000-\ufefe\uff00-\ufffd]/gu;
const BREAK = /[\n\u2028\u2029]/;
const SPACE_THEN_BREAK = / [\n\u2028\u2029]/;
const BREAK_THEN_SPACE = /[\n\u2028\u2029] /;
const LOOKS_LIKE_SYNTAX = /^(?:[ #,[\]{}&*!|>'"%@`]|[-?](?: |$)|---|\.\.\.)|:(?: |$)| #| $/;
const ESCAPES = new Map(
  Array.from('\0\x07\b\t\n\v\f\r\x1b"\\\x85\xa0\u2028\u2029', (character, index) => [
    character,
    '0abtnvfre"\\N_LP'[index],
  ]),
);

export function hasBreak(text: string): boolean {
  return BREAK.test(text) || text.includes('\r') || text.includes('\x85');
}

/** A string in the style that go-yaml picks for it, without the line break that ends it. */
export function writeText(text: string, slot: Slot): string {
  if (SIMPLE.test(text)) return typeof resolvePlain(text) === 'string' ? text : `"${text}"`;
  if (UNPRINTABLE.test(text) || SPACE_THEN_BREAK.test(text)) return doubleQuoted(text, slot);
  const hasTab = text.includes('\t');
  if (text.includes('\n')) {
    return text.endsWith(' ') || (hasTab && !slot.blockTabs) ? doubleQuoted(text, slot) : literal(text, slot);
  }
  if (hasTab || BREAK_THEN_SPACE.test(text) || readsAsOtherType(text)) return doubleQuoted(text, slot);
  if (BREAK.test(text) || LOOKS_LIKE_SYNTAX.test(text)) return singleQuoted(text, slot);
  return fold(text, slot.column, slot, false);
}

function readsAsOtherType(text: string): boolean {
  return typeof resolvePlain(text) !== 'string' || SEXAGESIMAL.test(text) || isTimestamp(text);
}

function literal(text: string, { indent }: Slot): string {
  const indentHint = /^[ \n\u2028\u2029]/.test(text) ? '2' : '';
  let chomping = '-';
  if (BREAK.test(text.slice(-1))) chomping = text.length === 1 || BREAK.test(text.slice(-2, -1)) ? '+' : '';
  const body = text.replace(/^(?=.)/gm, ' '.repeat(indent));
  return `|${indentHint}${chomping}\n${body.endsWith('\n') ? body.slice(0, -1) : body}`;
}

function singleQuoted(text: string, slot: Slot): string {
  const margin = ' '.repeat(slot.indent);
  const lines = text.replaceAll("'", "''").replace(/.+/g, (line, offset: number) => {
    return offset === 0 ? fold(line, slot.column + 1, slot, false) : margin + fold(line, slot.indent, slot, false);
  });
  return `'${lines}'`;
}

function doubleQuoted(text: string, slot: Slot): string {
  // go-yaml looks for a byte order mark at the start of the text instead of at each character.
  const escaped = text.replace(text.startsWith('\ufeff') ? /[^]/gu : NEEDS_ESCAPE, escape);
  return `"${fold(escaped, slot.column + 1, slot, true)}"`;
}

function escape(character: string): string {
  const short = ESCAPES.get(character);
  if (short !== undefined) return `\\${short}`;
  const hex = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  if (hex.length <= 2) return `\\x${hex.padStart(2, '0')}`;
  return hex.length <= 4 ? `\\u${hex.padStart(4, '0')}` : `\\U${hex.padStart(8, '0')}`;
}

/** Breaks at lone spaces. Between double quotes a run of spaces can break too, as the second can be escaped. */
function fold(text: string, column: number, { indent, width }: Slot, canEscape: boolean): string {
  let folded = '';
  let start = 0;
  let space = text.indexOf(' ', Math.max(1, width + 1 - column));
  while (space >= 0 && space < text.length - 1) {
    const isRun = text[space + 1] === ' ';
    let from = space + 1;
    if (text[space - 1] !== ' ' && (canEscape || !isRun)) {
      folded += `${text.slice(start, space)}\n${' '.repeat(indent)}${isRun ? '\\' : ''}`;
      start = space + 1;
      from = start + Math.max(0, width + 1 - indent - Number(isRun));
    }
    space = text.indexOf(' ', from);
  }
  return folded + text.slice(start);
}
