// Go writes a date format as the reference time, Mon Jan 2 15:04:05 MST 2006, would look in it.

import { MONTHS, readTime, WEEKDAYS, type LocalReading, type Time } from './calendar.js';

/** Splitting a layout by this gives literal text at even places and elements at odd ones. */
export const ELEMENTS =
  /(January|Jan(?![a-z])|Monday|Mon(?![a-z])|MST|0[1-6]|002|15|2006|__2|_2(?!006)|[1-5]|PM|pm|[-Z]07(?:0000|:00:00|00|:00)?|[.,](?:0+|9+)(?!\d))/;

function padded(value: number, width: number): string {
  return (value < 0 ? '-' : '') + String(Math.abs(value)).padStart(width, '0');
}

function formatOffset(element: string, offset: number): string {
  if (offset === 0 && element[0] === 'Z') return 'Z';
  const seconds = Math.abs(offset);
  const parts = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60];
  return (offset <= -60 ? '-' : '+') + element.slice(1).replace(/\d\d/g, () => padded(parts.shift() ?? 0, 2));
}

function formatFraction(element: string, nanosecond: number): string {
  const text = element.charAt(0) + padded(nanosecond, 9).slice(0, element.length - 1);
  return element[1] === '9' ? text.replace(/[.,]?0*$/, '') : text;
}

function formatElement(element: string, reading: LocalReading): string {
  const { year, month, day, hour, minute, second, yearDay } = reading;
  switch (element) {
    case 'January':
    case 'Jan':
      return MONTHS[month - 1]?.slice(0, element === 'Jan' ? 3 : undefined) ?? '';
    case 'Monday':
    case 'Mon':
      return WEEKDAYS[reading.weekday]?.slice(0, element === 'Mon' ? 3 : undefined) ?? '';
    case '2006':
      return padded(year, 4);
    case '06':
      return padded(Math.abs(year) % 100, 2);
    case '15':
      return padded(hour, 2);
    case '002':
      return padded(yearDay, 3);
    case '_2':
    case '__2':
      return String(element === '_2' ? day : yearDay).padStart(element.length);
    case 'PM':
    case 'pm':
      return hour >= 12 ? element : element.replace('P', 'A').replace('p', 'a');
    case 'MST':
      return reading.abbreviation || formatOffset('-0700', reading.offset);
  }
  if (/^[-Z]/.test(element)) return formatOffset(element, reading.offset);
  if (/^[.,]/.test(element)) return formatFraction(element, reading.nanosecond);
  return padded([month, day, hour % 12 || 12, minute, second][Number(element) - 1] ?? 0, element.length);
}

export function formatTime(time: Time, layout: string): string {
  const reading = readTime(time);
  return layout
    .split(ELEMENTS)
    .map((piece, index) => (index % 2 === 0 ? piece : formatElement(piece, reading)))
    .join('');
}
