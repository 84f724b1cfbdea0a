import { resolvePlain } from '@slipway/gotemplate/yaml';
import { isPlainMap } from './value.js';
import type { Plain } from './value.js';

const plainShape = /^(?:[\p{L}\p{N}_/]|--?\p{L}|\.\/)[\p{L}\p{N}_./@ :+=()-]*$/u;
/** Other YAML 1.1 readers take these for dates, base-60 numbers or floats, although Go leaves them as text. */
const otherReadersShape =
  /^(?:\d{4}-\d\d?-\d\d?(?:[Tt ].*)?|[\d_]+(?::[\d_.]+)+|[\d_]*\.?[\d_]*[eE][-+]?\d+|0[xbo][\da-fA-F_]+|\d[\d_]*\.?[\d_]*)$/;
const needsEscape = /[\p{Cc}\p{Cs}\u2028\u2029\ufeff\ufffe\uffff]/u;

export type Quote = '"' | "'";

/** Text on one line, quoted wherever any YAML 1.1 reader would take it for something else. */
export function writeText(text: string, quote?: Quote): string {
  const isPlain = plainShape.test(text) && !/: |[: ]$/.test(text) && !otherReadersShape.test(text);
  if (!quote && isPlain && resolvePlain(text) === text) return text;
  const prefersSingle = quote ? quote === "'" : /["\\]/.test(text);
  if (prefersSingle && !needsEscape.test(text)) return `'${text.replaceAll("'", "''")}'`;
  return JSON.stringify(text).replace(
    new RegExp(needsEscape, 'gu'),
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** Any value on one line, collections in flow style. */
export function writeInline(value: Plain): string {
  if (typeof value === 'string') return writeText(value);
  if (typeof value === 'number' && !Number.isFinite(value))
    return Number.isNaN(value) ? '.nan' : value > 0 ? '.inf' : '-.inf';
  // YAML 1.1 wants a point in a float that has an exponent.
  if (typeof value === 'number') return String(value).replace(/^(-?\d+)e/, '$1.0e');
  if (Array.isArray(value)) return `[${value.map(writeInline).join(', ')}]`;
  if (!isPlainMap(value)) return String(value);
  const entries = Object.entries(value).map(([key, item]) => `${writeText(key)}: ${writeInline(item)}`);
  return entries.length > 0 ? `{ ${entries.join(', ')} }` : '{}';
}

/** A value in block style: what follows its `key:` or `-` on the same line, and the lines below, not yet indented. */
export interface Block {
  head: string;
  lines: string[];
}

export function writeBlock(value: Plain): Block {
  if (typeof value === 'string' && fitsLiteralBlock(value)) {
    return { head: value.endsWith('\n') ? '|' : '|-', lines: value.replace(/\n$/, '').split('\n') };
  }
  const lines = Array.isArray(value)
    ? value.flatMap((item) => itemLines(writeBlock(item)))
    : Object.entries(isPlainMap(value) ? value : {}).flatMap(([key, item]) => entryLines(key, writeBlock(item)));
  return { head: lines.length > 0 ? '' : writeInline(value), lines };
}

export function entryLines(key: string, { head, lines }: Block): string[] {
  return [`${writeText(key)}:${head && ` ${head}`}`, ...indent(lines, 2)];
}

export function itemLines({ head, lines }: Block): string[] {
  const [first, ...rest] = head ? [head, ...lines] : lines;
  return [`- ${first}`, ...indent(rest, 2)];
}

export function indent(lines: string[], width: number): string[] {
  return lines.map((line) => line && ' '.repeat(width) + line);
}

/** Text that starts with a blank or ends with a blank line needs indicators that few people can read, so it is quoted instead. */
function fitsLiteralBlock(text: string): boolean {
  return (
    text.includes('\n') && !/^\s|\n[ \t]*\n$|\n[ \t]+$/.test(text) && !needsEscape.test(text.replace(/[\n\t]/g, ''))
  );
}

/** A whole document in block style. */
export function writeDocument(value: Plain): string {
  const { head, lines } = writeBlock(value);
  return `${(head ? [head, ...indent(lines, 2)] : lines).join('\n')}\n`;
}
