import {
  attempt,
  decodeToml,
  encodeToml,
  encodingFunctions,
  fn,
  sprig,
  type Functions,
  type TemplateFunction,
  type Value,
} from '@slipway/gotemplate';
import { writePrettyYamlValue, writeYamlValue, yamlFunctions } from '@slipway/gotemplate/yaml';

export interface Observer {
  /** Called with each text that holds an action, before `tpl` runs it. */
  readonly onTpl?: ((text: string) => void) | undefined;
}

/** What a chart's templates can call. */
export const helmFunctions: Functions = {
  ...sprig,
  ...encodingFunctions,
  ...yamlFunctions,
  include: fn(['string', 'any'], (name, data, run) => run.include(name, data)),
  tpl: fn(['string', 'any'], (text, data, run) => {
    if (text.includes('{{')) (run.host as Observer).onTpl?.(text);
    return withoutNoValue(run.tpl(text, data));
  }),
  required: fn(['string', 'any'], (message, value) => {
    if (value === null || value === '') throw new Error(message);
    return value;
  }),
  toYaml: encoder(toYaml, 'lenient'),
  mustToYaml: encoder(toYaml, 'strict'),
  toYamlPretty: encoder((value) => writePrettyYamlValue(value).replace(/\n$/, ''), 'lenient'),
  mustToToml: encoder(encodeToml, 'strict'),
  fromToml: fn(['string'], (text, run) => {
    run.spend(text.length);
    return attempt(
      () => decodeToml(text),
      (message) => new Map([['Error', message]]),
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
