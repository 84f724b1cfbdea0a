import { decodeBase32, decodeBase64, encodeBase32, encodeBase64 } from '../encoding/base.js';
import { decodeJson, encodeJson, type JsonOptions } from '../encoding/json.js';
import { encodeToml } from '../encoding/toml.js';
import { FAILURE_STEPS, type Budget } from '../engine/budget.js';
import { attempt } from '../engine/errors.js';
import { fn, textFunction, type Functions, type TemplateFunction } from '../engine/function.js';
import { DICT, LIST, TypedDict, TypedList, type Value } from '../values/value.js';

/** The function, with its error turned into a value. */
function lenient(strict: TemplateFunction, fallback: (message: string) => Value): TemplateFunction {
  const call: TemplateFunction['call'] = (argument, run) =>
    attempt(
      () => strict.call(argument, run),
      (message) => {
        (run as Budget).spend(FAILURE_STEPS);
        return fallback(message);
      },
    );
  return { ...strict, call };
}

function encoding(encode: (value: Value) => string): TemplateFunction {
  return fn(['any'], (value, run) => {
    run.weigh(value);
    return encode(value);
  });
}

function jsonEncoding(options: JsonOptions): TemplateFunction {
  return encoding((value) => encodeJson(value, options));
}

const mustToJson = jsonEncoding({});
const mustToPrettyJson = jsonEncoding({ indent: '  ' });
const mustFromJson = textFunction(1, decodeJson);

export const sprigEncodingFunctions: Functions = {
  b64enc: fn(['string'], encodeBase64),
  b64dec: lenient(fn(['string'], decodeBase64), (message) => message),
  b32enc: textFunction(8, encodeBase32),
  b32dec: lenient(textFunction(8, decodeBase32), (message) => message),
  mustToJson,
  toJson: lenient(mustToJson, () => ''),
  mustToPrettyJson,
  toPrettyJson: lenient(mustToPrettyJson, () => ''),
  toRawJson: jsonEncoding({ escapeHtml: false }),
  mustToRawJson: jsonEncoding({ escapeHtml: false }),
  mustFromJson,
  fromJson: lenient(mustFromJson, () => null),
};

function jsonKind(value: Value): string {
  if (typeof value === 'object') return Array.isArray(value) ? 'array' : 'object';
  return typeof value === 'boolean' ? 'bool' : typeof value;
}

function jsonDecoding(kind: 'object' | 'array'): TemplateFunction {
  return textFunction(1, (text) => {
    const value = decodeJson(text);
    if (value === null) return kind === 'array' ? new TypedList(LIST, null) : new TypedDict(DICT, null);
    if (jsonKind(value) === kind) return value;
    const { name } = kind === 'array' ? LIST : DICT;
    throw new Error(`json: cannot unmarshal ${jsonKind(value)} into Go value of type ${name}`);
  });
}

const toToml = lenient(encoding(encodeToml), (message) => message);

/** What Helm and KuboCD both add to Sprig, or put in the place of Sprig's. */
export const encodingFunctions: Functions = {
  toToml: fn(['any'], (value, run) => {
    // The TOML library panics on nil, and only its errors are swallowed.
    if (value === null) throw new Error('reflect: call of reflect.Value.Type on zero Value');
    return toToml.call(value, run);
  }),
  fromJson: lenient(jsonDecoding('object'), (message) => new Map([['Error', message]])),
  fromJsonArray: lenient(jsonDecoding('array'), (message) => [message]),
};
