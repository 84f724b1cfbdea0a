import { FAILURE_STEPS } from '../engine/budget.js';
import { attempt } from '../engine/errors.js';
import { fn, type Functions } from '../engine/function.js';
import type { Run } from '../engine/run.js';
import { nearestInt64, parseInteger } from '../format/numbers.js';
import { floorDivide, loadZone, LOCAL, type Time } from '../time/calendar.js';
import { formatDuration, HOUR, MINUTE, parseDuration, roundDuration, SECOND } from '../time/duration.js';
import { parseTime } from '../time/parse.js';
import { formatPaid, shifted, TIME, timeIn, timeValue, ZERO_TIME } from '../time/time.js';
import { goTypeOf, INT64, Integer, type Value } from '../values/value.js';

/** The placeholder for the present: midnight on the first of January 2000. */
const NOW: Time = { nanoseconds: 946_684_800n * SECOND, zone: LOCAL };
const DAY = 24n * HOUR;
const ROUND_UNITS = Object.entries({ y: 365n * DAY, mo: 30n * DAY, d: DAY, h: HOUR, m: MINUTE, s: SECOND });

function now(run: Run): Time {
  if (run.now) return { nanoseconds: BigInt(run.now.getTime()) * 1_000_000n, zone: LOCAL };
  run.placeholders.add('time');
  return NOW;
}

function int64In(value: Value): bigint | undefined {
  return value instanceof Integer && value.type === INT64 ? value.value : undefined;
}

/** Anything but a time or an integer means the present, and so does a number from YAML, being a float64. */
function instant(value: Value, run: Run): bigint {
  if (goTypeOf(value) === TIME) return timeIn(value).nanoseconds;
  const seconds = typeof value === 'bigint' ? value : int64In(value);
  return seconds === undefined ? now(run).nanoseconds : seconds * SECOND;
}

function since(value: Value, run: Run): bigint {
  return nearestInt64(now(run).nanoseconds - instant(value, run));
}

function dateInZone(layout: string, value: Value, zone: string, run: Run): string {
  run.spendOnce(`zone ${zone}`, 10_000);
  return formatPaid({ nanoseconds: instant(value, run), zone: loadZone(zone) }, layout, run);
}

function durationOrZero(text: string, run: Run): bigint {
  run.spend(FAILURE_STEPS + text.length * 8);
  return attempt(
    () => parseDuration(text),
    () => 0n,
  );
}

function toDate(layout: string, text: string, run: Run): Value {
  run.spend(FAILURE_STEPS + layout.length * 8);
  return timeValue(parseTime(layout, text));
}

const inZone = fn(['string', 'any', 'string'], dateInZone);
const modify = fn(['string', 'struct time.Time'], (change, time, run) =>
  shifted(timeIn(time), durationOrZero(change, run)),
);
const mustModify = fn(['string', 'struct time.Time'], (change, time) => shifted(timeIn(time), parseDuration(change)));

export const dateFunctions: Functions = {
  now: fn([], (run) => timeValue(now(run))),
  ago: fn(['any'], (value, run) => formatDuration(nearestInt64(roundDuration(since(value, run), SECOND)))),
  date: fn(['string', 'any'], (layout, value, run) => dateInZone(layout, value, 'Local', run)),
  dateInZone: inZone,
  date_in_zone: inZone,
  htmlDate: fn(['any'], (value, run) => dateInZone('2006-01-02', value, 'Local', run)),
  htmlDateInZone: fn(['any', 'string'], (value, zone, run) => dateInZone('2006-01-02', value, zone, run)),
  dateModify: modify,
  date_modify: modify,
  mustDateModify: mustModify,
  must_date_modify: mustModify,
  mustToDate: fn(['string', 'string'], toDate),
  toDate: fn(['string', 'string'], (layout, text, run) =>
    attempt(
      () => toDate(layout, text, run),
      () => timeValue(ZERO_TIME),
    ),
  ),
  unixEpoch: fn(['struct time.Time'], (time) => String(floorDivide(timeIn(time).nanoseconds, SECOND))),
  duration: fn(['any'], (value) => {
    const seconds = typeof value === 'string' ? parseInteger(value, 10) : int64In(value);
    return formatDuration(BigInt.asIntN(64, nearestInt64(seconds ?? 0n) * SECOND));
  }),
  durationRound: fn(['any'], (value, run) => {
    const given = typeof value === 'string' ? durationOrZero(value, run) : int64In(value);
    const signed = given ?? (goTypeOf(value) === TIME ? since(value, run) : 0n);
    const amount = signed < 0n ? -signed : signed;
    const [name, unit] = ROUND_UNITS.find(([, each]) => amount > each) ?? [];
    return unit ? `${amount / unit}${name}` : '0s';
  }),
};
