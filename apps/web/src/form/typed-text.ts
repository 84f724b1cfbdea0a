import { escapeText, type Plain } from '@slipway/kubocd/editing';
import { isStandIn } from '@slipway/kubocd/plan';
import type { Place } from './form-context';
import { isNullable, typesOf } from './schemas';
import { readNumber, shownText } from './values';

type TextPlace = Pick<Place, 'schema' | 'role' | 'written' | 'fallback'>;

/** What a text input shows: the Release's text, or else the default. */
export function textOf({ written, fallback }: TextPlace): string {
  if (typeof written === 'string' && isStandIn(written)) return '';
  return written === undefined && typeof fallback === 'string'
    ? fallback
    : shownText(written === undefined ? fallback : written);
}

/** Clearing a text saves "" wherever that differs from leaving it out; Reset is what takes it out. */
export function valueOf(typed: string, { schema, role, fallback }: TextPlace): Plain | undefined {
  if (typed === '' && role === 'property' && !fallback && !isNullable(schema)) return undefined;
  const types = typesOf(schema);
  const number = readNumber(typed);
  const takesNumber = types.includes('number') || (types.includes('integer') && /^-?\d+$/.test(typed));
  return takesNumber && shownText(number) === typed ? number : escapeText(typed);
}
