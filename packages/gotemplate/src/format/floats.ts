// Writing float64 as Go's strconv does. JavaScript's own methods round ties up, where Go rounds them to even.

/** The number 0.DIGITS times ten to the power of `point`. Zero has no digits. */
export interface Decimal {
  readonly digits: string;
  readonly point: number;
}

function withoutTrailingZeros(digits: string, point: number): Decimal {
  let end = digits.length;
  while (digits[end - 1] === '0') end--;
  return { digits: digits.slice(0, end), point: end === 0 ? 0 : point };
}

/** The fewest digits that read back as the same number. */
export function shortestDecimal(value: number): Decimal {
  const [mantissa = '', exponent] = Math.abs(value).toExponential().split('e');
  return withoutTrailingZeros(mantissa.replace('.', ''), Number(exponent) + 1);
}

function binaryParts(value: number): { mantissa: bigint; exponent: number } {
  const [bits = 0n] = new BigUint64Array(new Float64Array([Math.abs(value)]).buffer);
  const [biased, fraction] = [Number(bits >> 52n), BigInt.asUintN(52, bits)];
  return { mantissa: biased === 0 ? fraction : fraction | (1n << 52n), exponent: Math.max(biased, 1) - 1075 };
}

function exactDecimal(value: number): Decimal {
  const { mantissa, exponent } = binaryParts(value);
  const digits = String(exponent >= 0 ? mantissa << BigInt(exponent) : mantissa * 5n ** BigInt(-exponent));
  return withoutTrailingZeros(digits, digits.length + Math.min(exponent, 0));
}

function rounded({ digits, point }: Decimal, count: number): Decimal {
  if (count >= digits.length) return { digits, point };
  if (count < 0) return { digits: '', point: 0 };
  const [kept, dropped] = [digits.slice(0, count), digits.slice(count)];
  const goesUp = dropped === '5' ? Number(kept.at(-1) ?? 0) % 2 === 1 : dropped > '5';
  if (!goesUp) return withoutTrailingZeros(kept, point);
  const raised = String(BigInt(kept) + 1n);
  return withoutTrailingZeros(raised, point + raised.length - kept.length);
}

function signed(exponent: number, width: number): string {
  return (exponent < 0 ? '-' : '+') + String(Math.abs(exponent)).padStart(width, '0');
}

function withFraction(whole: string, fraction: string, places: number): string {
  return places > 0 ? `${whole}.${fraction.padEnd(places, '0')}` : whole;
}

function scientific({ digits, point }: Decimal, places: number): string {
  return `${withFraction(digits[0] ?? '0', digits.slice(1), places)}e${signed(digits ? point - 1 : 0, 2)}`;
}

function positional({ digits, point }: Decimal, places: number): string {
  if (point <= 0) return withFraction('0', '0'.repeat(-point) + digits, places);
  return withFraction(digits.slice(0, point).padEnd(point, '0'), digits.slice(point), places);
}

function general(value: number, precision: number | undefined): string {
  const significant = precision === undefined ? undefined : Math.max(precision, 1);
  const decimal = significant === undefined ? shortestDecimal(value) : rounded(exactDecimal(value), significant);
  const { digits, point } = decimal;
  const isScientific = point < -3 || point > (significant ?? 6);
  return isScientific ? scientific(decimal, digits.length - 1) : positional(decimal, digits.length - point);
}

function hexadecimal(value: number, places: number | undefined): string {
  if (value === 0) return `${withFraction('0x0', '', places ?? 0)}p+00`;
  let { mantissa, exponent } = binaryParts(value);
  for (; mantissa < 1n << 52n; exponent--) mantissa <<= 1n;
  if (places !== undefined && places < 13) {
    const shift = BigInt(52 - 4 * places);
    const toEven = (mantissa >> shift) & 1n;
    mantissa = ((mantissa + (1n << (shift - 1n)) - 1n + toEven) >> shift) << shift;
    if (mantissa >> 53n) [mantissa, exponent] = [mantissa >> 1n, exponent + 1];
  }
  const fraction = mantissa.toString(16).slice(1).replace(/0+$/, '');
  return `${withFraction('0x1', fraction, places ?? fraction.length)}p${signed(exponent + 52, 2)}`;
}

/** A finite number without its sign, in one of the forms `b`, `e`, `f`, `g` and `x`. */
export function formatMagnitude(value: number, form: string, precision: number | undefined): string {
  const places = precision ?? 6;
  switch (form) {
    case 'e':
      return scientific(rounded(exactDecimal(value), places + 1), places);
    case 'f': {
      const exact = exactDecimal(value);
      return positional(rounded(exact, exact.point + places), places);
    }
    case 'x':
      return hexadecimal(value, precision);
    case 'b': {
      const { mantissa, exponent } = binaryParts(value);
      return `${mantissa}p${signed(exponent, 1)}`;
    }
    default:
      return general(value, precision);
  }
}

export function isNegative(value: number): boolean {
  return value < 0 || Object.is(value, -0);
}

/** As `%v` prints it: 20971520 is `2.097152e+07`. */
export function formatFloat(value: number): string {
  const magnitude = Math.abs(value);
  if (magnitude >= 1e-4 && magnitude < 1e6) return String(value);
  if (Number.isNaN(value)) return 'NaN';
  if (magnitude === Infinity) return value < 0 ? '-Inf' : '+Inf';
  return (isNegative(value) ? '-' : '') + general(value, undefined);
}
