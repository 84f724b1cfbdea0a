import { fn } from '../engine/function.js';
import { fitsInt64, nearestInt64 } from '../format/numbers.js';
import { quote } from '../format/quote.js';
import { int64, Integer, type GoType, type Value } from '../values/value.js';

export const SECOND = 1_000_000_000n;
export const MINUTE = 60n * SECOND;
export const HOUR = 60n * MINUTE;

const UNITS = new Map(
  Object.entries({ ns: 1n, us: 1000n, µs: 1000n, μs: 1000n, ms: 1_000_000n, s: SECOND, m: MINUTE, h: HOUR }),
);

/** Go's time.ParseDuration, in nanoseconds. */
export function parseDuration(text: string): bigint {
  const fault = (what: string): Error => new Error(`time: ${what} ${quote(text)}`);
  const unsigned = text.replace(/^[+-]/, '');
  if (unsigned === '0') return 0n;
  let total = 0n;
  for (const [part, whole = '', fraction = '', unitName = ''] of unsigned.matchAll(/(\d*)(?:\.(\d*))?([^\d.]*)/gy)) {
    if (part === '' && unsigned !== '') break;
    if ((whole === '' && fraction === '') || Number(whole) > 2 ** 64) throw fault('invalid duration');
    const unit = UNITS.get(unitName);
    if (!unit) throw fault(unitName ? `unknown unit ${quote(unitName)} in duration` : 'missing unit in duration');
    const kept = fraction.slice(0, 18);
    total += BigInt(whole) * unit + BigInt(Math.trunc(Number(kept) * (Number(unit) / 10 ** kept.length)));
  }
  if (text[0] === '-') total = -total;
  if (!fitsInt64(total)) throw fault('invalid duration');
  return total;
}

function inUnits(amount: bigint, unit: bigint): string {
  const fraction = String(unit + (amount % unit))
    .slice(1)
    .replace(/0+$/, '');
  return `${amount / unit}${fraction && `.${fraction}`}`;
}

/** As a time.Duration prints: `1h30m0s`. */
export function formatDuration(nanoseconds: bigint): string {
  if (nanoseconds < 0n) return `-${formatDuration(-nanoseconds)}`;
  if (nanoseconds === 0n) return '0s';
  if (nanoseconds < 1000n) return `${nanoseconds}ns`;
  if (nanoseconds < 1_000_000n) return `${inUnits(nanoseconds, 1000n)}µs`;
  if (nanoseconds < SECOND) return `${inUnits(nanoseconds, 1_000_000n)}ms`;
  const hours = nanoseconds >= HOUR ? `${nanoseconds / HOUR}h` : '';
  const minutes = nanoseconds >= MINUTE ? `${(nanoseconds % HOUR) / MINUTE}m` : '';
  return `${hours}${minutes}${inUnits(nanoseconds % MINUTE, SECOND)}s`;
}

function amountOf(duration: Value): bigint {
  return (duration as Integer).value;
}

function counted(duration: Value, unit: bigint): number {
  return Number(amountOf(duration) / unit) + Number(amountOf(duration) % unit) / Number(unit);
}

/** To the nearest multiple, halves away from zero. */
export function roundDuration(amount: bigint, step: bigint): bigint {
  return step <= 0n ? amount : ((2n * amount + (amount < 0n ? -step : step)) / (2n * step)) * step;
}

const DURATION: GoType = {
  name: 'time.Duration',
  methods: {
    String: fn(['any'], (self) => formatDuration(amountOf(self))),
    Hours: fn(['any'], (self) => counted(self, HOUR)),
    Minutes: fn(['any'], (self) => counted(self, MINUTE)),
    Seconds: fn(['any'], (self) => counted(self, SECOND)),
    Milliseconds: fn(['any'], (self) => int64(amountOf(self) / 1_000_000n)),
    Microseconds: fn(['any'], (self) => int64(amountOf(self) / 1000n)),
    Nanoseconds: fn(['any'], (self) => int64(amountOf(self))),
    Abs: fn(['any'], (self) => durationValue(amountOf(self) < 0n ? -amountOf(self) : amountOf(self))),
    Round: fn(['any', 'duration'], (self, step) => durationValue(roundDuration(amountOf(self), step))),
    Truncate: fn(['any', 'duration'], (self, step) =>
      durationValue(amountOf(self) - (step > 0n ? amountOf(self) % step : 0n)),
    ),
  },
};

/** A time.Duration for templates. One that is too long becomes the longest there is. */
export function durationValue(nanoseconds: bigint): Integer {
  return new Integer(DURATION, nearestInt64(nanoseconds));
}
