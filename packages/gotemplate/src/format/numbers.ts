// Reading numbers as Go's strconv does.

const PREFIXED = /^(?:0x(?:_?[\da-f])+|0o(?:_?[0-7])+|0b(?:_?[01])+|0(?:_?[0-7])*|[1-9](?:_?\d)*)$/i;
const DECIMAL_FLOAT = /^[+-]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[+-]?\d+)?$/i;
const HEX_FLOAT = /^([+-]?)0x(?=\.?[\da-f])([\da-f]*)(?:\.([\da-f]*))?p([+-]?\d+)$/i;
const MISPLACED_UNDERSCORE = /(?<!\d)_|_(?!\d)/;
const MISPLACED_HEX_UNDERSCORE = /(?<![\da-fx])_|_(?![\da-f])/i;
/** Any integer with more digits is out of range in every base; cutting it short keeps parsing linear. */
const MAX_DIGITS = 80;

const MAX_INT64 = 2n ** 63n - 1n;
export const MIN_INT64 = -(2n ** 63n);

export function fitsInt64(value: bigint): boolean {
  return value >= MIN_INT64 && value <= MAX_INT64;
}

/** Base 0 reads Go's prefixes and underscores. The result is not limited to 64 bits. */
export function parseInteger(text: string, base: 0 | 8 | 10): bigint | undefined {
  const digits = text[0] === '-' || text[0] === '+' ? text.slice(1) : text;
  if (!(base === 0 ? PREFIXED : base === 8 ? /^[0-7]+$/ : /^\d+$/).test(digits)) return undefined;
  const prefix = /^0[xob]/i.exec(digits)?.[0] ?? (base === 8 || (base === 0 && digits[0] === '0') ? '0o' : '');
  const significant = digits.replaceAll('_', '').replace(/^(?:0[xob])?0*/i, '');
  const magnitude = BigInt(`${prefix}0${significant.slice(0, MAX_DIGITS)}`);
  return text[0] === '-' ? -magnitude : magnitude;
}

export function nearestInt64(value: bigint): bigint {
  return value > MAX_INT64 ? MAX_INT64 : value < MIN_INT64 ? MIN_INT64 : value;
}

function parseHexFloat(text: string): number {
  const [, sign, whole, fraction = '', exponent] = HEX_FLOAT.exec(text) ?? [];
  if (exponent === undefined) return NaN;
  const mantissa = Number(`0x${whole}${fraction}`);
  const power = Number(exponent) - 4 * fraction.length;
  // In two halves, as the power alone may be out of range when the product is not.
  const magnitude = mantissa && mantissa * 2 ** Math.floor(power / 2) * 2 ** Math.ceil(power / 2);
  return sign === '-' ? -magnitude : magnitude;
}

/** Undefined if malformed or out of range. */
export function parseFloat64(text: string): number | undefined {
  if (/^[+-]?inf(?:inity)?$/i.test(text)) return text[0] === '-' ? -Infinity : Infinity;
  if (/^nan$/i.test(text)) return NaN;
  const isHex = /^[+-]?0x/i.test(text);
  if ((isHex ? MISPLACED_HEX_UNDERSCORE : MISPLACED_UNDERSCORE).test(text)) return undefined;
  const plain = text.replaceAll('_', '');
  const value = isHex ? parseHexFloat(plain) : DECIMAL_FLOAT.test(plain) ? Number(plain) : NaN;
  return Number.isFinite(value) ? value : undefined;
}
