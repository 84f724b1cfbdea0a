// How Sprig makes a number of any value, through github.com/spf13/cast. What does not convert is zero.

import { fitsInt64, MIN_INT64, parseFloat64, parseInteger } from '../format/numbers.js';
import { Integer, type Value } from '../values/value.js';

export type IntegerCast = (value: Value) => bigint;

function integerCast(fraction: RegExp, readsDurations: boolean): IntegerCast {
  return (value) => {
    if (typeof value === 'bigint') return value;
    if (value instanceof Integer) {
      return value.type.name === 'time.Duration' && !readsDurations ? 0n : BigInt.asIntN(64, value.value);
    }
    // A float that is out of range converts as it does on amd64.
    if (typeof value === 'number') return Math.abs(value) < 2 ** 63 ? BigInt(Math.trunc(value)) : MIN_INT64;
    if (typeof value !== 'string') return value === true ? 1n : 0n;
    const parsed = parseInteger(value.replace(fraction, '$1'), 0) ?? 0n;
    return fitsInt64(parsed) ? parsed : 0n;
  };
}

/** cast 1.7, which Helm is built with: "1.0" is 1, and "1.5" is no integer. */
export const toInteger = integerCast(/()\.0+$/, false);
/** cast 1.10, which KuboCD is built with: "1.5" is 1. */
export const toTruncatedInteger = integerCast(/^([+-]?\d*)\.\d*$/, true);

export function toFloat(value: Value): number {
  if (typeof value === 'number') return value;
  return typeof value === 'string'
    ? (parseFloat64(value) ?? 0)
    : Number(value instanceof Integer && value.type.name === 'uint64' ? value.value : toInteger(value));
}
