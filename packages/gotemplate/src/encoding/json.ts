import { isNegative, formatFloat } from '../format/floats.js';
import { hex } from '../format/quote.js';
import { isValidUtf8, rejoined, sortedKeys, toValidUtf8 } from '../values/bytes.js';
import { fromJson, marshalled, type Json } from '../values/json.js';
import { Struct, type Value } from '../values/value.js';
import { describeJsonFault } from './json-faults.js';

export interface JsonOptions {
  /** As json.MarshalIndent. */
  readonly indent?: string;
  /** Whether `<`, `>` and `&` are escaped, as they are by default. */
  readonly escapeHtml?: boolean;
}

const PLAIN_TEXT = /^[ !#-%'-;=?-[\]-~]*$/;
const BEYOND_JAVASCRIPT = /[\u2028\u2029]/g;
const BEYOND_JAVASCRIPT_OR_HTML = /[<>&\u2028\u2029]/g;
const ESCAPED_STRAY_BYTE = /\\\\|\\udc[89a-f][\da-f]/g;
const NEEDS_REPAIR = /\\u[dD][89a-fA-F]|\d[eE]\+?\d{3}|(?<!\d)\d{200}/;
const LONE_SURROGATE = /\p{Surrogate}/gu;

function encodeString(text: string, escapeHtml: boolean): string {
  if (PLAIN_TEXT.test(text)) return `"${text}"`;
  const json = JSON.stringify(rejoined(text)).replace(
    escapeHtml ? BEYOND_JAVASCRIPT_OR_HTML : BEYOND_JAVASCRIPT,
    (character) => `\\u${hex(character.charCodeAt(0), 4)}`,
  );
  return isValidUtf8(text) ? json : json.replace(ESCAPED_STRAY_BYTE, (match) => (match.length > 2 ? '\\ufffd' : match));
}

function encodeFloat(value: number): string {
  if (!Number.isFinite(value)) throw new Error(`json: unsupported value: ${formatFloat(value)}`);
  return value === 0 && isNegative(value) ? '-0' : String(value);
}

/** Go's json.Marshal. Call `run.weigh` first on a value that a template made. */
export function encodeJson(root: Value, { indent, escapeHtml = true }: JsonOptions = {}): string {
  const colon = indent === undefined ? ':' : ': ';

  function encode(original: Value, lineStart: string): string {
    const value = marshalled(original);
    if (typeof value === 'string') return encodeString(value, escapeHtml);
    if (typeof value === 'number') return encodeFloat(value);
    if (typeof value !== 'object' || value === null) return String(value);
    const inner = lineStart + (indent ?? '');
    let body = '';
    if (Array.isArray(value)) {
      for (const item of value) body += (body ? ',' : '') + inner + encode(item, inner);
      return body ? `[${body}${lineStart}]` : '[]';
    }
    const entries = value instanceof Struct ? value.fields : value;
    for (const key of value instanceof Struct ? entries.keys() : sortedKeys(entries)) {
      body +=
        (body ? ',' : '') + inner + encodeString(key, escapeHtml) + colon + encode(entries.get(key) ?? null, inner);
    }
    return body ? `{${body}${lineStart}}` : '{}';
  }

  return encode(root, indent === undefined ? '' : '\n');
}

/** JavaScript keeps half a surrogate pair and rounds a huge number to infinity; Go does neither. */
function repaired(json: Json): Value {
  if (typeof json === 'string') return json.replace(LONE_SURROGATE, '\ufffd');
  if (json === Infinity || json === -Infinity)
    throw new Error('json: cannot unmarshal number into Go value of type float64');
  if (typeof json !== 'object' || json === null) return json;
  if (Array.isArray(json)) return json.map(repaired);
  return new Map(Object.entries(json).map(([key, item]) => [repaired(key) as string, repaired(item)]));
}

/** Go's json.Unmarshal into an `interface{}`, with its error messages, which templates can print. */
export function decodeJson(text: string): Value {
  let json: Json;
  try {
    json = JSON.parse(toValidUtf8(text)) as Json;
  } catch (cause) {
    throw new Error(describeJsonFault(text), { cause });
  }
  return NEEDS_REPAIR.test(text) ? repaired(json) : fromJson(json);
}
