import { formatFloat } from '../format/floats.js';

/** Integers are `bigint`, because Go turns them into text differently from floats. */
export type Scalar = null | boolean | bigint | number | string;

function spellings<T>(value: T, words: string): [string, T][] {
  return words.split(' ').map((word) => [word, value]);
}

const WORDS = new Map<string, Scalar>([
  ...spellings(true, 'y Y yes Yes YES true True TRUE on On ON'),
  ...spellings(false, 'n N no No NO false False FALSE off Off OFF'),
  ...spellings(null, ' ~ null Null NULL'),
  ...spellings(NaN, '.nan .NaN .NAN'),
  ...spellings(Infinity, '.inf .Inf .INF +.inf +.Inf +.INF'),
  ...spellings(-Infinity, '-.inf -.Inf -.INF'),
]);
const LONGEST_WORD = 5;

const SMALL_DECIMAL = /^[1-9]\d{0,17}$/;
const INTEGER = /^([-+]?)(0x[\da-f]+|0o[0-7]+|0b[01]+|0[0-7]*|[1-9]\d*)$/i;
const BINARY_WITH_INNER_SIGN = /^0b([-+])([01]+)$/;
const FLOAT = /^[-+]?(\.\d+|\d+(\.\d*)?)(e[-+]?\d+)?$/i;
const FRACTION = /^\.\d+(_\d+)*(e[-+]?\d+(_\d+)*)?$/i;
const TIMESTAMP =
  /^(\d{4})-(\d\d?)-(\d\d?)(?:([Tt]| +)(?:[01]?\d|2[0-3]):[0-5]?\d:[0-5]?\d(?:[.,]\d+)?(Z|[-+](?:[01]\d|2[0-4]):(?:[0-5]\d|60))?)?$/;

/** What an unquoted scalar means to go-yaml v2. Timestamps stay text. */
export function resolvePlain(text: string): Scalar {
  if (text.length <= LONGEST_WORD) {
    const word = WORDS.get(text);
    if (word !== undefined) return word;
  }
  // Digits, signs and the dot all sort before the colon.
  if (text.charCodeAt(0) > 0x39) return text;
  if (SMALL_DECIMAL.test(text)) return BigInt(text);
  if (text[0] === '.') return (FRACTION.test(text) ? finite(text.replaceAll('_', '')) : undefined) ?? text;
  const digits = text.replaceAll('_', '');
  return integer(digits) ?? (FLOAT.test(digits) ? finite(digits) : undefined) ?? text;
}

function integer(text: string): bigint | undefined {
  const [, sign, digits] = INTEGER.exec(text.replace(BINARY_WITH_INNER_SIGN, '$10b$2')) ?? [];
  if (digits === undefined) return undefined;
  const size = BigInt(/^0\d/.test(digits) ? `0o${digits}` : digits);
  // Only an integer without a sign can be a uint64.
  if (sign === '-') return size <= 1n << 63n ? -size : undefined;
  return size < 1n << (sign ? 63n : 64n) ? size : undefined;
}

function finite(text: string): number | undefined {
  const value = Number(text);
  return Number.isFinite(value) ? value : undefined;
}

export function isTimestamp(text: string): boolean {
  const [, year, month, day, separator, zone] = TIMESTAMP.exec(text) ?? [];
  if (year === undefined) return false;
  if (separator !== undefined && separator.startsWith(' ') === (zone !== undefined)) return false;
  // The calendar repeats every 400 years, and Date reads years below 100 as 19xx.
  const date = new Date(Date.UTC(2000 + (Number(year) % 400), Number(month) - 1, Number(day)));
  return date.getUTCMonth() === Number(month) - 1 && date.getUTCDate() === Number(day);
}

/** As go-yaml writes a float. */
export function floatText(value: number): string {
  if (Number.isFinite(value)) return formatFloat(value);
  if (Number.isNaN(value)) return '.nan';
  return value > 0 ? '.inf' : '-.inf';
}

/** What a scalar becomes as a key, or where Go wants a string. A float keeps only a float32's digits. */
export function scalarText(value: Exclude<Scalar, null>): string {
  if (typeof value !== 'number') return String(value);
  const single = Math.fround(value);
  if (single === 0 || !Number.isFinite(single)) return floatText(single);
  let digits = 1;
  while (Math.fround(Number(single.toPrecision(digits))) !== single) digits++;
  return floatText(Number(single.toPrecision(digits)));
}
