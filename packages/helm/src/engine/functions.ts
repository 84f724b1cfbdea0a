import {
  attempt,
  encodeJson,
  encodingFunctions,
  fn,
  sprig,
  type Functions,
  type TemplateFunction,
  type Value,
} from '@slipway/gotemplate';
import { readYamlValue, writePrettyYamlValue, writeYamlValue } from '@slipway/gotemplate/yaml';

const { env: _env, expandenv: _expandenv, ...sprigWithoutEnvironment } = sprig;

/** What a chart's templates can call. */
export const helmFunctions: Functions = {
  ...sprigWithoutEnvironment,
  ...encodingFunctions,
  include: fn(['string', 'any'], (name, data, run) => run.include(name, data)),
  tpl: fn(['string', 'any'], (text, data, run) => withoutNoValue(run.tpl(text, data))),
  required: fn(['string', 'any'], (message, value) => {
    if (value === null || value === '') throw new Error(message);
    return value;
  }),
  toYaml: encoder(toYaml, 'lenient'),
  mustToYaml: encoder(toYaml, 'strict'),
  toYamlPretty: encoder((value) => writePrettyYamlValue(value).replace(/\n$/, ''), 'lenient'),
  toJson: encoder(encodeJson, 'lenient'),
  fromYaml: fn(['string'], (text, run) => {
    run.allocate(text.length);
    return attempt<Value>(
      () => expecting('map[string]interface {}', readYamlValue(text) ?? new Map()),
      (message) => new Map([['Error', message]]),
    );
  }),
  fromYamlArray: fn(['string'], (text, run) => {
    run.allocate(text.length);
    return attempt<Value>(
      () => expecting('[]interface {}', readYamlValue(text) ?? []),
      (message) => [message],
    );
  }),
  // Both answer as Helm does without a cluster. Recording them lets the preview say that the real answer may differ.
  lookup: fn(['string', 'string', 'string', 'string'], (_apiVersion, _kind, _namespace, _name, run) => {
    run.placeholders.add('lookup');
    return new Map();
  }),
  getHostByName: fn(['string'], (_host, run) => {
    run.placeholders.add('dns');
    return '';
  }),
};

/** Go prints this for a missing value, and Helm removes it from whatever it renders. */
export function withoutNoValue(text: string): string {
  return text.replaceAll('<no value>', '');
}

function toYaml(value: Value): string {
  return writeYamlValue(value).slice(0, -1);
}

/** A lenient encoder gives empty text for what it cannot encode. */
function encoder(encode: (value: Value) => string, mode: 'lenient' | 'strict'): TemplateFunction {
  return fn(['any'], (value, run) => {
    run.weigh(value);
    if (mode === 'strict') return encode(value);
    return attempt(
      () => encode(value),
      () => '',
    );
  });
}

/** The message is Go's, as charts paste it into manifests when they convert a value that is not a mapping. */
function expecting(goType: 'map[string]interface {}' | '[]interface {}', value: Value): Value {
  const found = jsonKind(value);
  if (found === (goType === '[]interface {}' ? 'array' : 'object')) return value;
  throw new Error(
    `error unmarshaling JSON: while decoding JSON: json: cannot unmarshal ${found} into Go value of type ${goType}`,
  );
}

function jsonKind(value: Value): string {
  if (value instanceof Map) return 'object';
  if (Array.isArray(value)) return 'array';
  return typeof value === 'boolean' ? 'bool' : typeof value;
}
