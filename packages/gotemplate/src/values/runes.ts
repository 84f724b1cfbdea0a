import { isAscii, toValidUtf8 } from './bytes.js';

const SPACE = /\p{White_Space}/u;

/** Go's white space: unlike JavaScript's, it has U+0085 and lacks the byte order mark. */
export function isSpace(character: string): boolean {
  const code = character.charCodeAt(0);
  return code < 127 ? code === 32 || (code >= 9 && code <= 13) : SPACE.test(character);
}

export function trimSpace(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && isSpace(text.charAt(start))) start++;
  while (end > start && isSpace(text.charAt(end - 1))) end--;
  return text.slice(start, end);
}

/** The runes of a text. A byte that is not UTF-8 is one of its own. */
export function runes(text: string): string[] {
  return Array.from(text);
}

// Go maps case one rune to one rune, whatever stands around it, where JavaScript turns ß into SS.
export function upperRune(rune: string): string {
  const upper = rune.toUpperCase();
  if (upper.length === rune.length) return upper;
  // Greek letters with an iota below have their capital eight or nine places on.
  if (/[ᾀ-ᾇᾐ-ᾗᾠ-ᾧ]/.test(rune)) return String.fromCharCode(rune.charCodeAt(0) + 8);
  return 'ᾳῃῳ'.includes(rune) ? String.fromCharCode(rune.charCodeAt(0) + 9) : rune;
}

export function lowerRune(rune: string): string {
  return rune === 'İ' ? 'i' : rune.toLowerCase();
}

export function titleRune(rune: string): string {
  const digraph = 'ǄǅǆǇǈǉǊǋǌǱǲǳ'.indexOf(rune);
  if (digraph >= 0) return 'ǅǈǋǲ'.charAt(Math.floor(digraph / 3));
  // Georgian has capitals, but starts no word with one.
  return /[ა-ჿ]/.test(rune) ? rune : upperRune(rune);
}

export function toUpper(text: string): string {
  return isAscii(text) ? text.toUpperCase() : toValidUtf8(text).replace(/\p{Changes_When_Uppercased}/gu, upperRune);
}

export function toLower(text: string): string {
  return isAscii(text) ? text.toLowerCase() : toValidUtf8(text).replace(/\p{Changes_When_Lowercased}/gu, lowerRune);
}
