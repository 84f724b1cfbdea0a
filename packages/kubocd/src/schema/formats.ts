import { regexOf } from '../regex.js';

const TIME = /^([01]?\d|2[0-3]):[0-5]\d:[0-5]\d([.,]\d+)?(Z|[-+]\d\d:\d\d)?$/;
const LABEL = /^[a-z\d]([a-z\d-]{0,61}[a-z\d])?$/i;

function isDate(text: string): boolean {
  const time = /^\d{4}-\d\d-\d\d$/.test(text) ? Date.parse(text) : NaN;
  return !Number.isNaN(time) && new Date(time).toISOString().startsWith(text);
}

function isDateAndTime(text: string): boolean {
  return text[10] === 'T' && isDate(text.slice(0, 10)) && TIME.exec(text.slice(11))?.[3] !== undefined;
}

/** The formats that gojsonschema judges differently from Helm's validator. */
export const FORMATS: Record<string, (text: string) => boolean> = {
  time: (text) => TIME.test(text),
  'date-time': (text) => TIME.test(text) || isDate(text) || isDateAndTime(text),
  duration: () => true,
  hostname: (text) => text.length < 256 && text.split('.').every((label) => LABEL.test(label)),
  uuid: (text) => /^[\da-f]{8}(-[\da-f]{4}){3}-[\da-f]{12}$/.test(text),
  regex: (text) => regexOf(text) !== undefined,
};
