import { cachedByText } from '../engine/cache.js';
import { SECOND } from './duration.js';

export interface Zone {
  readonly name: string;
  /** The abbreviation, and the seconds east of UTC, that hold at a Unix time. */
  readonly at: (seconds: number) => { readonly abbreviation: string; readonly offset: number };
}

export interface Time {
  /** Since 1970. */
  readonly nanoseconds: bigint;
  readonly zone: Zone;
}

/** What a calendar and a clock show. Months and days count from 1. */
export interface Reading {
  year: number;
  month: number;
  day: number;
  hour: number;
  minute: number;
  second: number;
  nanosecond: number;
}

export interface LocalReading extends Reading {
  readonly weekday: number;
  readonly yearDay: number;
  readonly abbreviation: string;
  readonly offset: number;
}

export const MONTHS = 'January February March April May June July August September October November December'.split(
  ' ',
);
export const WEEKDAYS = 'Sunday Monday Tuesday Wednesday Thursday Friday Saturday'.split(' ');

/** The calendar repeats every 400 years, which lets `Date` serve far beyond its own range. */
const CYCLE_SECONDS = 146_097n * 86_400n;
/** Each of these knows the abbreviations of its own part of the world. */
const LOCALES = ['en-US', 'en-GB', 'en-AU', 'en-IN', 'en-ZA', 'en-CA', 'en-HK', 'ja-JP'];
/** Those that Go's zone database has too. For most other zones it gives the offset, as in `+04`. */
const ABBREVIATION = /^(?:(?:A[CEKW]|NZ|[ACEHMNP])[DS]T|[CEW](?:ES?|A)T|[BIJ]ST|GMT|UTC|HKT|SAST)$/;
const UNKNOWN_TO_INTL = new Map(
  Object.entries({
    'Asia/Shanghai': 'CST',
    'Asia/Taipei': 'CST',
    'Asia/Seoul': 'KST',
    'Asia/Jakarta': 'WIB',
    'Asia/Karachi': 'PKT',
    'Asia/Manila': 'PST',
    'Europe/Moscow': 'MSK',
  }),
);

export function fixedZone(name: string, offset: number, abbreviation = name): Zone {
  return { name, at: () => ({ abbreviation, offset }) };
}

export const UTC = fixedZone('UTC', 0);
/** Controllers run in containers, whose local time is UTC. */
export const LOCAL = fixedZone('Local', 0, 'UTC');

export function offsetZone(offset: number): Zone {
  return offset === 0 ? UTC : fixedZone('', offset);
}

function zoneLabel(timeZone: string, locale: string, timeZoneName: 'short' | 'longOffset', date: Date): string {
  const parts = new Intl.DateTimeFormat(locale, { timeZone, timeZoneName }).formatToParts(date);
  return parts.find((part) => part.type === 'timeZoneName')?.value ?? '';
}

function namedZone(name: string): Zone {
  const at: Zone['at'] = (seconds) => {
    const date = new Date(Math.max(-8e15, Math.min(8e15, seconds * 1000)));
    const label = zoneLabel(name, 'en-US', 'longOffset', date);
    const [hours = '00', minutes = '00', rest = '00'] = label.match(/\d\d/g) ?? [];
    const sign = /[-−]/.test(label) ? '-' : '+';
    const offset = Number(`${sign}1`) * (Number(hours) * 3600 + Number(minutes) * 60 + Number(rest));
    // Before there were zones, each place had its local mean time.
    if (rest !== '00') return { abbreviation: 'LMT', offset };
    const abbreviationIn = (locale: string): string => zoneLabel(name, locale, 'short', date);
    const locale = LOCALES.find((each) => ABBREVIATION.test(abbreviationIn(each)));
    const abbreviation = locale ? abbreviationIn(locale) : UNKNOWN_TO_INTL.get(name);
    return { abbreviation: abbreviation ?? sign + hours + minutes.replace('00', ''), offset };
  };
  return { name, at };
}

/** An IANA zone; UTC for a name that is none. */
export const loadZone = cachedByText(10_000, (name): Zone => {
  if (name === 'Local') return LOCAL;
  try {
    // Go reads zones from files, so unlike Intl it minds the case.
    const known = new Intl.DateTimeFormat('en-US', { timeZone: name }).resolvedOptions().timeZone;
    const isMisspelt = !/^[A-Z]/.test(name) || (known !== name && known.toLowerCase() === name.toLowerCase());
    return isMisspelt || name === 'UTC' ? UTC : namedZone(name);
  } catch {
    return UTC;
  }
});

export function floorDivide(dividend: bigint, divisor: bigint): bigint {
  return dividend / divisor - (dividend % divisor < 0n ? 1n : 0n);
}

export function readTime({ nanoseconds, zone }: Time): LocalReading {
  const seconds = floorDivide(nanoseconds, SECOND);
  const { abbreviation, offset } = zone.at(Number(seconds));
  const cycles = floorDivide(seconds, CYCLE_SECONDS);
  const date = new Date((Number(seconds - cycles * CYCLE_SECONDS) + offset) * 1000);
  return {
    year: date.getUTCFullYear() + 400 * Number(cycles),
    month: date.getUTCMonth() + 1,
    day: date.getUTCDate(),
    hour: date.getUTCHours(),
    minute: date.getUTCMinutes(),
    second: date.getUTCSeconds(),
    nanosecond: Number(nanoseconds - seconds * SECOND),
    weekday: date.getUTCDay(),
    yearDay: Math.floor((date.getTime() - Date.UTC(date.getUTCFullYear(), 0)) / 86_400_000) + 1,
    abbreviation,
    offset,
  };
}

/** Parts out of range carry over: the 32nd of January is the first of February. */
export function timeOf({ year, month, day, hour, minute, second, nanosecond }: Reading, zone: Zone): Time {
  const cycles = Math.floor(year / 400) - 5;
  const milliseconds = Date.UTC(year - 400 * cycles, month - 1, day, hour, minute, second);
  if (Number.isNaN(milliseconds)) throw new Error('date out of range');
  const seconds = BigInt(milliseconds / 1000) + BigInt(cycles) * CYCLE_SECONDS;
  return { nanoseconds: (seconds - BigInt(zone.at(Number(seconds)).offset)) * SECOND + BigInt(nanosecond), zone };
}
