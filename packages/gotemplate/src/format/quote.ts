import { isAscii, isValidUtf8, rejoined } from '../values/bytes.js';

const PRINTABLE = /[\p{L}\p{M}\p{N}\p{P}\p{S} ]/u;
const MAY_NEED_ESCAPE = /[^ !#-&(-[\]-~]/;
const EACH_UNLESS_ASCII = /[^ !#-&(-[\]-~]/gu;
const EACH_UNLESS_PRINTABLE = /["'\\]|[^\p{L}\p{M}\p{N}\p{P}\p{S} ]/gu;
const NAMED_ESCAPES = new Map(
  Object.entries({ '\x07': 'a', '\b': 'b', '\f': 'f', '\n': 'n', '\r': 'r', '\t': 't', '\v': 'v', '\\': '\\' }),
);

export function isPrintable(rune: string): boolean {
  return PRINTABLE.test(rune);
}

export function hex(code: number, width: number): string {
  return code.toString(16).padStart(width, '0');
}

function escaped(rune: string, mark: string, asciiOnly: boolean): string {
  const name = rune === mark ? mark : NAMED_ESCAPES.get(rune);
  if (name) return `\\${name}`;
  const code = rune.codePointAt(0) ?? 0;
  if (isPrintable(rune) && (code < 128 || !asciiOnly)) return rune;
  if (code < 128 || !isValidUtf8(rune)) return `\\x${hex(code & 0xff, 2)}`;
  return code < 0x10000 ? `\\u${hex(code, 4)}` : `\\U${hex(code, 8)}`;
}

/** As `%q` prints it. */
export function quote(text: string, mark: '"' | "'" = '"', asciiOnly = false): string {
  if (!MAY_NEED_ESCAPE.test(text)) return mark + text + mark;
  const suspects = asciiOnly || isAscii(text) ? EACH_UNLESS_ASCII : EACH_UNLESS_PRINTABLE;
  return mark + rejoined(text).replace(suspects, (rune) => escaped(rune, mark, asciiOnly)) + mark;
}

/** As `%#U` prints it. */
export function describeRune(code: number): string {
  const rune = String.fromCodePoint(code);
  return `U+${hex(code, 4).toUpperCase()}${isPrintable(rune) ? ` '${rune}'` : ''}`;
}
