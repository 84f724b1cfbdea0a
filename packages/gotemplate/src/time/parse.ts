import { quote } from '../format/quote.js';
import { fixedZone, LOCAL, MONTHS, readTime, timeOf, UTC, WEEKDAYS, type Reading, type Time } from './calendar.js';
import { ELEMENTS } from './layout.js';

interface Parsed extends Partial<Reading> {
  yearDay?: number;
  isAfternoon?: boolean;
  isUtc?: boolean;
  offset?: number;
  abbreviation?: string;
}

type NumericElement = readonly [pattern: RegExp, part: keyof Reading | 'yearDay', lowest: number, highest: number];

const [ONE_OR_TWO, TWO] = [/^\d\d?/, /^\d\d/];
const NUMERIC: Readonly<Record<string, NumericElement>> = {
  2006: [/^\d{4}/, 'year', 0, 9999],
  '06': [/^[\d+-]\d/, 'year', -9, 99],
  1: [ONE_OR_TWO, 'month', 1, 12],
  '01': [TWO, 'month', 1, 12],
  2: [ONE_OR_TWO, 'day', 0, 99],
  _2: [/^ ?\d\d?/, 'day', 0, 99],
  '02': [TWO, 'day', 0, 99],
  __2: [/^ {0,2}\d{1,3}/, 'yearDay', 1, 366],
  '002': [/^\d{3}/, 'yearDay', 1, 366],
  15: [ONE_OR_TWO, 'hour', 0, 23],
  3: [ONE_OR_TWO, 'hour', 0, 12],
  '03': [TWO, 'hour', 0, 12],
  4: [ONE_OR_TWO, 'minute', 0, 59],
  '04': [TWO, 'minute', 0, 59],
  5: [ONE_OR_TWO, 'second', 0, 59],
  '05': [TWO, 'second', 0, 59],
};
const FRACTION = /^[.,]\d+/;
const ABBREVIATION =
  /^(?:UTC|ChST|MeST|(?:GMT)?[+-]0*(?:2[0-3]|1?\d)(?!\d)|GMT|(?:WITA|[A-Z]{3,4}T|[A-Z]{3})(?![A-Z]))/;

/** Reads a text against a layout, element by element. */
class TimeReader {
  private readonly parsed: Parsed = {};
  private rest: string;

  constructor(
    private readonly layout: string,
    private readonly text: string,
  ) {
    this.rest = text;
  }

  read(): Time {
    const pieces = this.layout.split(ELEMENTS);
    pieces.forEach((piece, index) => {
      if (index % 2 === 0) this.literal(piece);
      else this.element(piece, pieces[index + 2]);
    });
    if (this.rest) this.fail(`: extra text: ${quote(this.rest)}`);
    return this.time();
  }

  private fail(detail: string): never {
    throw new Error(`parsing time ${quote(this.text)}${detail}`);
  }

  private mismatch(element: string): never {
    return this.fail(` as ${quote(this.layout)}: cannot parse ${quote(this.rest)} as ${quote(element)}`);
  }

  private take(pattern: RegExp, element: string): string {
    const match = pattern.exec(this.rest)?.[0] ?? this.mismatch(element);
    this.rest = this.rest.slice(match.length);
    return match;
  }

  /** Any run of spaces matches any other. */
  private literal(literal: string): void {
    for (const part of literal.match(/ +|[^ ]+/g) ?? []) {
      if (part[0] === ' ') this.take(/^(?: +|$)/, literal);
      else this.rest = this.rest.startsWith(part) ? this.rest.slice(part.length) : this.mismatch(literal);
    }
  }

  private element(element: string, next = ''): void {
    const { parsed } = this;
    const numeric = NUMERIC[element];
    if (numeric) {
      const [pattern, part, lowest, highest] = numeric;
      const value = Number(this.take(pattern, element));
      if (value < lowest || value > highest) this.fail(`: ${part} out of range`);
      parsed[part] = element === '06' ? value + (value >= 69 ? 1900 : 2000) : value;
      // Seconds may have a fraction even where the layout has none.
      if (part === 'second' && !/^[.,]/.test(next)) this.fraction('.9');
    } else if (element.startsWith('Jan')) {
      parsed.month = this.name(MONTHS, element) + 1;
    } else if (element.startsWith('Mon')) {
      this.name(WEEKDAYS, element);
    } else if (element === 'PM' || element === 'pm') {
      parsed.isAfternoon = this.take(element === 'PM' ? /^[AP]M/ : /^[ap]m/, element) === element;
    } else if (element === 'MST') {
      parsed.abbreviation = this.take(ABBREVIATION, element);
      parsed.isUtc ||= parsed.abbreviation === 'UTC';
    } else if (/^[.,]/.test(element)) {
      this.fraction(element);
    } else {
      this.offset(element);
    }
  }

  private name(names: readonly string[], element: string): number {
    const spellings = names.map((name) => name.slice(0, element.length === 3 ? 3 : undefined).toLowerCase());
    return spellings.indexOf(this.take(new RegExp(`^(?:${spellings.join('|')})`, 'i'), element).toLowerCase());
  }

  private fraction(element: string): void {
    if (element[1] === '9' && !FRACTION.test(this.rest)) return;
    const text = this.take(element[1] === '9' ? FRACTION : new RegExp(`^[.,]\\d{${element.length - 1}}`), element);
    this.parsed.nanosecond = Number(text.slice(1, 10).padEnd(9, '0'));
  }

  private offset(element: string): void {
    const shape = `[+-]${element.slice(1).replace(/\d/g, '\\d')}`;
    const text = this.take(new RegExp(element[0] === 'Z' ? `^(?:Z|${shape})` : `^${shape}`), element);
    const [hours = 0, minutes = 0, seconds = 0] = (text.match(/\d\d/g) ?? []).map(Number);
    if (hours > 24 || minutes > 60 || seconds > 60) this.fail(': time zone offset out of range');
    this.parsed.isUtc ||= text === 'Z';
    this.parsed.offset = (text[0] === '-' ? -1 : 1) * (hours * 3600 + minutes * 60 + seconds);
  }

  private time(): Time {
    const { yearDay, isAfternoon, isUtc, offset, abbreviation = '', ...given } = this.parsed;
    const reading = { year: 0, month: 1, day: 1, hour: 0, minute: 0, second: 0, nanosecond: 0, ...given };
    if (isAfternoon !== undefined && reading.hour <= 12) reading.hour = (reading.hour % 12) + (isAfternoon ? 12 : 0);
    if (yearDay !== undefined) Object.assign(reading, { month: 1, day: yearDay });
    const { year, month, day } = readTime(timeOf(reading, UTC));
    if (year !== reading.year || month !== (given.month ?? (yearDay ? month : 1)) || day !== (given.day ?? day)) {
      this.fail(': day out of range');
    }
    if (isUtc) return timeOf(reading, UTC);
    if (offset !== undefined && (offset !== 0 || abbreviation)) return timeOf(reading, fixedZone(abbreviation, offset));
    // An abbreviation alone does not move the instant; only one such as GMT+3 changes how it shows.
    const shown = abbreviation.startsWith('GMT') ? Number(abbreviation.slice(3)) * 3600 : 0;
    return { ...timeOf(reading, UTC), zone: abbreviation ? fixedZone(abbreviation, shown) : LOCAL };
  }
}

/** Go's time.ParseInLocation, in the local zone. */
export function parseTime(layout: string, text: string): Time {
  return new TimeReader(layout, text).read();
}
