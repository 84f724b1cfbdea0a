import type { Budget } from '../engine/budget.js';
import { fn, type Functions, type TemplateFunction } from '../engine/function.js';
import { fitsInt64, nearestInt64, parseInteger } from '../format/numbers.js';
import { formatValue } from '../format/print.js';
import { int64, INTS, TypedList } from '../values/value.js';
import type { IntegerCast } from './casts.js';

function nonZero(divisor: bigint): bigint {
  if (divisor === 0n) throw new Error('runtime error: integer divide by zero');
  return divisor;
}

/** The functions that take any value as an integer. */
export function arithmetic(cast: IntegerCast): Functions {
  const binary = (apply: (a: bigint, b: bigint) => bigint): TemplateFunction =>
    fn(['any', 'any'], (a, b) => int64(apply(cast(a), cast(b))));
  const folding = (apply: (a: bigint, b: bigint) => bigint): TemplateFunction =>
    fn(['any', '...any'], (first, rest) => int64(rest.map(cast).reduce(apply, cast(first))));
  const max = folding((a, b) => (b > a ? b : a));
  return {
    int: fn(['any'], cast),
    int64: fn(['any'], (value) => int64(cast(value))),
    add1: fn(['any'], (value) => int64(cast(value) + 1n)),
    add: fn(['...any'], (values) => int64(values.reduce((sum: bigint, value) => sum + cast(value), 0n))),
    sub: binary((a, b) => a - b),
    div: binary((a, b) => a / nonZero(b)),
    mod: binary((a, b) => a % nonZero(b)),
    mul: folding((a, b) => BigInt.asIntN(64, a * b)),
    min: folding((a, b) => (b < a ? b : a)),
    max,
    biggest: max,
  };
}

/** From `start` up or down to just before `stop`; empty if the step goes the other way. */
function progression(start: number, stop: number, step: number, budget: Budget): bigint[] {
  const length = step === 0 ? 0 : Math.max(0, Math.ceil((stop - start) / step));
  budget.spend(length * 8);
  return Array.from({ length }, (_, index) => BigInt(start + index * step));
}

function sequence(bounds: number[], budget: Budget): string {
  const last = bounds.at(-1);
  if (last === undefined || bounds.length > 3) return '';
  const [first = 1, step] = bounds.slice(0, -1);
  const direction = last < first ? -1 : 1;
  return progression(first, last + direction, step ?? direction, budget).join(' ');
}

export const integerFunctions: Functions = {
  atoi: fn(['string'], (text) => nearestInt64(parseInteger(text, 10) ?? 0n)),
  toDecimal: fn(['any'], (value, run) => {
    const parsed = parseInteger(formatValue(value, run), 8) ?? 0n;
    return int64(fitsInt64(parsed) ? parsed : 0n);
  }),
  until: fn(['int'], (count, run) => new TypedList(INTS, progression(0, count, count < 0 ? -1 : 1, run))),
  untilStep: fn(
    ['int', 'int', 'int'],
    (start, stop, step, run) => new TypedList(INTS, progression(start, stop, step, run)),
  ),
  seq: fn(['...int'], sequence),
};
