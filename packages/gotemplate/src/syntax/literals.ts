import { parseFloat64, parseInteger, fitsInt64 } from '../format/numbers.js';
import { fromBinary, toBinary, toValidUtf8 } from '../values/bytes.js';
import { Complex } from '../values/value.js';
import type { NumberConstant } from './nodes.js';

const ESCAPE = /\\(?:x([\da-fA-F]{2})|([0-3][0-7]{2})|u([\da-fA-F]{4})|U([\da-fA-F]{8})|([^]))/g;
const SIMPLE_ESCAPES = new Map(
  Object.entries({ a: '\x07', b: '\b', f: '\f', n: '\n', r: '\r', t: '\t', v: '\v', '\\': '\\' }),
);
const COMPLEX = /^(.*[^eEpP+-](?=[+-]))?(.+)i$/;

/** The bytes between the quotes, one character each; undefined if an escape is malformed. */
function unescape(literal: string): string | undefined {
  let isValid = true;
  const bytes = toBinary(toValidUtf8(literal.slice(1, -1))).replace(
    ESCAPE,
    (_, hex?: string, octal?: string, short?: string, long?: string, letter?: string) => {
      if (hex) return String.fromCharCode(parseInt(hex, 16));
      if (octal) return String.fromCharCode(parseInt(octal, 8));
      if (letter) {
        const character = letter === literal[0] ? letter : SIMPLE_ESCAPES.get(letter);
        isValid &&= character !== undefined;
        return character ?? '';
      }
      const rune = parseInt(short ?? long ?? '', 16);
      isValid &&= rune <= 0x10ffff && (rune < 0xd800 || rune > 0xdfff);
      return isValid ? toBinary(String.fromCodePoint(rune)) : '';
    },
  );
  return isValid ? bytes : undefined;
}

export function stringLiteral(literal: string): string | undefined {
  if (literal[0] === '`') return literal.slice(1, -1).replaceAll('\r', '');
  if (!literal.includes('\\')) return literal.slice(1, -1);
  const bytes = unescape(literal);
  return bytes === undefined ? undefined : fromBinary(bytes);
}

export function characterLiteral(literal: string): NumberConstant | undefined {
  const bytes = unescape(literal) ?? '';
  const [character, extra] = bytes.length === 1 ? bytes : fromBinary(bytes);
  const rune = character?.codePointAt(0);
  if (rune === undefined || extra !== undefined) return undefined;
  return { natural: BigInt(rune), integer: BigInt(rune), float: rune };
}

function wholePart(float: number): bigint | undefined {
  return Number.isInteger(float) && fitsInt64(BigInt(float)) ? BigInt(float) : undefined;
}

function complexLiteral(literal: string): NumberConstant | undefined {
  const [, realText = '0', imaginaryText = ''] = COMPLEX.exec(literal) ?? [];
  const [real, imaginary] = [parseFloat64(realText), parseFloat64(imaginaryText)];
  if (real === undefined || imaginary === undefined) return undefined;
  const natural = new Complex(real, imaginary);
  if (imaginary !== 0) return { natural, integer: undefined, float: undefined };
  return { natural, integer: wholePart(real), float: real };
}

export function numberLiteral(literal: string): NumberConstant | undefined {
  if (/^[1-9]?\d$/.test(literal)) return { natural: BigInt(literal), integer: BigInt(literal), float: Number(literal) };
  if (literal.endsWith('i')) return complexLiteral(literal);
  const integer = parseInteger(literal, 0);
  if (integer !== undefined && fitsInt64(integer)) {
    // Go takes the digit E of a signed hexadecimal number for an exponent, and so makes it a float.
    return { natural: /^[+-].*e/i.test(literal) ? Number(integer) : integer, integer, float: Number(integer) };
  }
  if (integer !== undefined && literal[0] !== '+' && BigInt.asUintN(64, integer) === integer) {
    return { natural: undefined, integer: undefined, float: Number(integer) };
  }
  const float = /[.ep]/i.test(literal) ? parseFloat64(literal) : undefined;
  return float === undefined ? undefined : { natural: float, integer: wholePart(float), float };
}
