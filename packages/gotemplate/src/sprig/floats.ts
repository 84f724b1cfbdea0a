import type { Budget } from '../engine/budget.js';
import { fn, type Functions, type TemplateFunction } from '../engine/function.js';
import { formatFloat, shortestDecimal } from '../format/floats.js';
import type { Value } from '../values/value.js';
import { toFloat } from './casts.js';

/** Sprig computes in decimal, so that `addf 0.1 0.2` is 0.3. This is `coefficient` times ten to the `exponent`. */
interface Exact {
  readonly coefficient: bigint;
  readonly exponent: number;
}

const DIVISION_PLACES = 16;

function exact(value: Value): Exact {
  const float = toFloat(value);
  if (!Number.isFinite(float)) throw new Error(`Cannot create a Decimal from ${formatFloat(float)}`);
  const { digits, point } = shortestDecimal(float);
  return { coefficient: float < 0 ? -BigInt(digits) : BigInt(digits), exponent: point - digits.length };
}

function scaled({ coefficient, exponent }: Exact, lowerExponent: number): bigint {
  return coefficient * 10n ** BigInt(exponent - lowerExponent);
}

function add(a: Exact, b: Exact): Exact {
  const exponent = Math.min(a.exponent, b.exponent);
  return { coefficient: scaled(a, exponent) + scaled(b, exponent), exponent };
}

/** Halves round away from zero. */
function divide(a: Exact, b: Exact): Exact {
  if (b.coefficient === 0n) throw new Error('decimal division by 0');
  const common = Math.min(a.exponent + DIVISION_PLACES, b.exponent);
  const doubled = (2n * scaled(a, common - DIVISION_PLACES)) / scaled(b, common);
  return { coefficient: (doubled + (doubled < 0n ? -1n : 1n)) / 2n, exponent: -DIVISION_PLACES };
}

function compute(first: Value, rest: Value[], apply: (a: Exact, b: Exact) => Exact, budget: Budget): number {
  // The digits can grow with each operand.
  budget.spend(32 * rest.length ** 2);
  const { coefficient, exponent } = rest.map(exact).reduce(apply, exact(first));
  return Number(`${coefficient}e${exponent}`);
}

function computing(apply: (a: Exact, b: Exact) => Exact): TemplateFunction {
  return fn(['any', '...any'], (first, rest, run) => compute(first, rest, apply, run));
}

/** In Go, an infinity wins even over NaN. */
function extreme(pick: (a: number, b: number) => number, infinity: number): TemplateFunction {
  return fn(['any', '...any'], (first, rest) => {
    const all = [first, ...rest].map(toFloat);
    return all.includes(infinity) ? infinity : all.reduce((a, b) => pick(a, b));
  });
}

/** By squaring, as Go's math.Pow does it: beyond 1e22 the last digit depends on the method. */
function powerOfTen(exponent: number): number {
  if (exponent < 0) return 1 / powerOfTen(-exponent);
  let power = 1;
  for (let [square, bits] = [10, Math.min(exponent, 1024)]; bits > 0; square *= square, bits >>= 1) {
    if (bits & 1) power *= square;
  }
  return power;
}

export const floatFunctions: Functions = {
  float64: fn(['any'], toFloat),
  add1f: fn(['any'], (value, run) => compute(value, [1], add, run)),
  addf: fn(['...any'], (values, run) => compute(0, values, add, run)),
  subf: computing((a, b) => add(a, { ...b, coefficient: -b.coefficient })),
  mulf: computing((a, b) => ({ coefficient: a.coefficient * b.coefficient, exponent: a.exponent + b.exponent })),
  divf: computing(divide),
  maxf: extreme(Math.max, Infinity),
  minf: extreme(Math.min, -Infinity),
  ceil: fn(['any'], (value) => Math.ceil(toFloat(value))),
  floor: fn(['any'], (value) => Math.floor(toFloat(value))),
  round: fn(['any', 'int', '...float64'], (value, places, [threshold = 0.5]) => {
    const scale = powerOfTen(places);
    const shifted = scale * toFloat(value);
    return (shifted % 1 >= threshold ? Math.ceil(shifted) : Math.floor(shifted)) / scale;
  }),
};
