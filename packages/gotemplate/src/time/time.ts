import type { Budget } from '../engine/budget.js';
import { fn, type TemplateFunction } from '../engine/function.js';
import { int64, Integer, Struct, type GoType, type Value } from '../values/value.js';
import {
  floorDivide,
  LOCAL,
  MONTHS,
  readTime,
  timeOf,
  UTC,
  WEEKDAYS,
  type LocalReading,
  type Time,
} from './calendar.js';
import { durationValue, SECOND } from './duration.js';
import { formatTime } from './layout.js';

/** The first of January of the year 1. */
export const ZERO_TIME: Time = { nanoseconds: -62_135_596_800n * SECOND, zone: UTC };

export function timeValue(time: Time): Struct<Time> {
  return new Struct(TIME, new Map(), time);
}

export function timeIn(value: Value): Time {
  return (value as Struct<Time>).hidden as Time;
}

export function formatPaid(time: Time, layout: string, budget: Budget): string {
  budget.spend(layout.length * 4 + (time.zone.name.includes('/') ? 20_000 : 50));
  return formatTime(time, layout);
}

export function shifted(time: Time, nanoseconds: bigint): Struct<Time> {
  return timeValue({ ...time, nanoseconds: time.nanoseconds + nanoseconds });
}

function namedNumbers(name: string, names: readonly string[], first: number): GoType {
  return { name, methods: { String: fn(['any'], (self) => names[Number((self as Integer).value) - first] ?? '') } };
}

const MONTH = namedNumbers('time.Month', MONTHS, 1);
const WEEKDAY = namedNumbers('time.Weekday', WEEKDAYS, 0);
const LOCATION: GoType = {
  name: '*time.Location',
  methods: { String: fn(['any'], (self) => (self as Struct<string>).hidden ?? '') },
};

function part(name: Exclude<keyof LocalReading, 'abbreviation'>, type?: GoType): TemplateFunction {
  return fn(['any'], (self) => {
    const value = BigInt(readTime(timeIn(self))[name]);
    return type ? new Integer(type, value) : value;
  });
}

function sinceEpoch(unit: bigint): TemplateFunction {
  return fn(['any'], (self) => int64(floorDivide(timeIn(self).nanoseconds, unit)));
}

function byDifference(result: (difference: bigint) => Value): TemplateFunction {
  return fn(['any', 'struct time.Time'], (self, other) => result(timeIn(self).nanoseconds - timeIn(other).nanoseconds));
}

function rounding(toNearest: boolean): TemplateFunction {
  return fn(['any', 'duration'], (self, step) => {
    if (step <= 0n) return self;
    const elapsed = timeIn(self).nanoseconds - ZERO_TIME.nanoseconds;
    const excess = elapsed - floorDivide(elapsed, step) * step;
    return shifted(timeIn(self), toNearest && 2n * excess >= step ? step - excess : -excess);
  });
}

export const TIME: GoType = {
  name: 'time.Time',
  marshal: (self: Struct<Time>) => {
    const text = formatTime(timeIn(self), '2006-01-02T15:04:05.999999999Z07:00');
    if (/^\d{4}-/.test(text)) return text;
    throw new Error(
      'json: error calling MarshalJSON for type time.Time: Time.MarshalJSON: year outside of range [0,9999]',
    );
  },
  methods: {
    String: fn(['any'], (self) => formatTime(timeIn(self), '2006-01-02 15:04:05.999999999 -0700 MST')),
    Format: fn(['any', 'string'], (self, layout, run) => formatPaid(timeIn(self), layout, run)),
    Year: part('year'),
    Month: part('month', MONTH),
    Day: part('day'),
    Hour: part('hour'),
    Minute: part('minute'),
    Second: part('second'),
    Nanosecond: part('nanosecond'),
    Weekday: part('weekday', WEEKDAY),
    YearDay: part('yearDay'),
    Unix: sinceEpoch(SECOND),
    UnixMilli: sinceEpoch(1_000_000n),
    UnixMicro: sinceEpoch(1000n),
    UnixNano: sinceEpoch(1n),
    IsZero: fn(['any'], (self) => timeIn(self).nanoseconds === ZERO_TIME.nanoseconds),
    UTC: fn(['any'], (self) => timeValue({ ...timeIn(self), zone: UTC })),
    Local: fn(['any'], (self) => timeValue({ ...timeIn(self), zone: LOCAL })),
    Location: fn(['any'], (self) => new Struct(LOCATION, new Map(), timeIn(self).zone.name)),
    Before: byDifference((difference) => difference < 0n),
    After: byDifference((difference) => difference > 0n),
    Equal: byDifference((difference) => difference === 0n),
    Compare: byDifference((difference) => BigInt(Math.sign(Number(difference)))),
    Sub: byDifference((difference) => durationValue(difference)),
    Add: fn(['any', 'duration'], (self, amount) => shifted(timeIn(self), amount)),
    AddDate: fn(['any', 'int', 'int', 'int'], (self, years, months, days) => {
      const now = readTime(timeIn(self));
      const then = { ...now, year: now.year + years, month: now.month + months, day: now.day + days };
      return timeValue(timeOf(then, timeIn(self).zone));
    }),
    Truncate: rounding(false),
    Round: rounding(true),
  },
};
