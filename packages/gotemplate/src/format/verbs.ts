// What each of fmt's verbs makes of a number or a string. Undefined means that the verb does not apply.

import { isAscii, isValidUtf8, toBinary } from '../values/bytes.js';
import { runes } from '../values/runes.js';
import { formatMagnitude, isNegative } from './floats.js';
import { hex, isPrintable, quote } from './quote.js';

/** One `%` directive. */
export interface Directive {
  readonly verb: string;
  /** Those of `+-# 0`; for the verb `v`, without `+` and `#`, which set `style` instead. */
  readonly flags: string;
  readonly style?: 'fieldNames' | 'goSyntax';
  readonly width?: number;
  readonly precision?: number;
}

const BASES: Record<string, number> = { v: 10, d: 10, b: 2, o: 8, O: 8, x: 16, X: 16 };
const ALTERNATE_PREFIXES: Record<string, string> = { b: '0b', x: '0x', X: '0x' };

function padsWithZeros({ flags }: Directive): boolean {
  return flags.includes('0') && !flags.includes('-');
}

export function pad(text: string, directive: Directive, filler = padsWithZeros(directive) ? '0' : ' '): string {
  if (!directive.width) return text;
  const padding = filler.repeat(Math.max(0, directive.width - (isAscii(text) ? text : runes(text)).length));
  return directive.flags.includes('-') ? text + padding : padding + text;
}

function sign(isBelowZero: boolean, { flags }: Directive): string {
  return isBelowZero ? '-' : flags.includes('+') ? '+' : flags.includes(' ') ? ' ' : '';
}

function runeOf(value: bigint): string {
  const isRune = value >= 0n && value <= 0x10ffffn && (value < 0xd800n || value > 0xdfffn);
  return isRune ? String.fromCodePoint(Number(value)) : '\ufffd';
}

function codePointName(value: bigint, directive: Directive): string {
  const digits = BigInt.asUintN(64, value).toString(16).toUpperCase();
  const rune = runeOf(value);
  const showsRune = directive.flags.includes('#') && rune.codePointAt(0) === Number(value) && isPrintable(rune);
  const name = `U+${digits.padStart(Math.max(4, directive.precision ?? 0), '0')}`;
  return pad(showsRune ? `${name} '${rune}'` : name, directive, ' ');
}

export function integerVerb(value: bigint, directive: Directive): string | undefined {
  const { verb, flags, width = 0, precision } = directive;
  if (verb === 'c') return pad(runeOf(value), directive);
  if (verb === 'q') return pad(quote(runeOf(value), "'", flags.includes('+')), directive);
  if (verb === 'U') return codePointName(value, directive);
  const base = BASES[verb];
  if (base === undefined) return undefined;
  if (precision === 0 && value === 0n) return pad('', directive, ' ');
  const signText = sign(value < 0n, directive);
  const minimum = precision ?? (padsWithZeros(directive) ? width - signText.length : 0);
  let text = (value < 0n ? -value : value).toString(base).padStart(minimum, '0');
  if (flags.includes('#')) text = (base === 8 && text[0] !== '0' ? '0' : (ALTERNATE_PREFIXES[verb] ?? '')) + text;
  if (verb === 'O') text = `0o${text}`;
  return pad(signText + (verb === 'X' ? text.toUpperCase() : text), directive, ' ');
}

/** The `#` flag always writes the point, and for `g` and `x` the trailing zeros too. */
function alternateFloat(text: string, verb: string, precision = 6): string {
  const split = text.search(/[xX]/.test(verb) ? /p|$/ : /e|$/);
  const mantissa = text.slice(0, split);
  const significant = mantissa === '0' ? 1 : mantissa.replace('.', '').replace(/^0+/, '').length;
  const zeros = /[vgGx]/.test(verb) ? '0'.repeat(Math.max(0, precision - significant)) : '';
  return (mantissa.includes('.') ? mantissa : `${mantissa}.`) + zeros + text.slice(split);
}

export function floatVerb(value: number, directive: Directive): string | undefined {
  const { verb, flags, width = 0, precision } = directive;
  if (!'vbeEfFgGxX'.includes(verb)) return undefined;
  const signText = sign(isNegative(value), directive);
  if (Number.isNaN(value)) return pad(`${signText}NaN`, directive, ' ');
  if (!Number.isFinite(value)) return pad(`${signText || '+'}Inf`, directive, ' ');
  let text = formatMagnitude(value, verb.toLowerCase(), precision);
  if (flags.includes('#') && verb !== 'b') text = alternateFloat(text, verb, precision);
  if ('EGX'.includes(verb)) text = text.toUpperCase();
  if (padsWithZeros(directive)) return signText + text.padStart(width - signText.length, '0');
  return pad(signText + text, directive);
}

function hexBytes(text: string, directive: Directive): string {
  const { verb, flags, precision } = directive;
  const pairs = Array.from(toBinary(text).slice(0, precision), (byte) => hex(byte.charCodeAt(0), 2));
  const prefix = flags.includes('#') && pairs.length > 0 ? '0x' : '';
  const joined = prefix + pairs.join(flags.includes(' ') ? ` ${prefix}` : '');
  return pad(verb === 'X' ? joined.toUpperCase() : joined, directive);
}

export function stringVerb(whole: string, directive: Directive): string | undefined {
  const { verb, flags, style, precision } = directive;
  if (verb === 'x' || verb === 'X') return hexBytes(whole, directive);
  const text = precision === undefined ? whole : runes(whole).slice(0, precision).join('');
  if (verb === 's' || (verb === 'v' && style !== 'goSyntax')) return pad(text, directive);
  if (verb !== 'q' && verb !== 'v') return undefined;
  const isRaw = flags.includes('#') && isValidUtf8(text) && !/[^\t -~\x80-\uffff]|[`\ufeff]/.test(text);
  return pad(isRaw ? `\`${text}\`` : quote(text, '"', flags.includes('+')), directive);
}
