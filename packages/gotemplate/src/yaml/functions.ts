import { fn, type Functions } from '../engine/function.js';
import type { Run } from '../engine/run.js';
import type { Value } from '../values/value.js';
import { YamlError } from './error.js';
import { readYamlValue } from './read.js';

const JSON_KINDS: Record<string, string> = { boolean: 'bool', number: 'number', string: 'string' };

/** The document if it is of the same kind as `empty`, or else Go's message. */
function readInto<T extends Value>(text: string, empty: T, goType: string, run: Run): T | string {
  run.spend(text.length);
  try {
    const value = readYamlValue(text) ?? empty;
    if (typeof value === 'object' && Array.isArray(value) === Array.isArray(empty)) {
      // Aliases can make a short text large.
      if (text.includes('*')) run.weigh(value);
      return value as T;
    }
    const kind = JSON_KINDS[typeof value] ?? (Array.isArray(value) ? 'array' : 'object');
    return `error unmarshaling JSON: while decoding JSON: json: cannot unmarshal ${kind} into Go value of type ${goType}`;
  } catch (error) {
    if (!(error instanceof YamlError)) throw error;
    return `error converting YAML to JSON: yaml: ${error.message}`;
  }
}

/** The template functions that Helm and KuboCD define alike. They return a failure as a value. */
export const yamlFunctions: Functions = {
  fromYaml: fn(['string'], (text, run) => {
    const result = readInto(text, new Map<string, Value>(), 'map[string]interface {}', run);
    return typeof result === 'string' ? new Map([['Error', result]]) : result;
  }),
  fromYamlArray: fn(['string'], (text, run) => {
    const result = readInto<Value[]>(text, [], '[]interface {}', run);
    return typeof result === 'string' ? [result] : result;
  }),
};
