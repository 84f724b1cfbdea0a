import { compileRegex, type Json } from '@slipway/gotemplate';
import type { Ajv, ErrorObject, Format, FuncKeywordDefinition, Options } from 'ajv';
import { isObject } from '../chart/chart.js';
import { ajvFor, draftNamed, type Draft } from './drafts.js';
import { FORMATS } from './formats.js';
import { prepareSchema } from './prepare.js';

export interface SchemaFault {
  /** For a missing or an unknown key, the path ends in that key. */
  readonly path: (string | number)[];
  readonly keyword: string;
  readonly message: string;
  readonly params: Record<string, unknown>;
}

export interface Validator {
  (value: Json): SchemaFault[];
  /** Addresses on the web that the schema refers to. They are never fetched: anything passes in their place. */
  readonly remote: readonly string[];
}

/** ajv tells compiled patterns apart by their text. */
function re2(pattern: string): { test: (text: string) => boolean; toString: () => string } {
  const regex = compileRegex(pattern);
  return { test: (text) => regex.test(text), toString: () => pattern };
}

const OPTIONS: Options = {
  allErrors: true,
  ownProperties: true,
  strict: false,
  logger: false,
  inlineRefs: false,
  validateSchema: false,
  code: { optimize: false, regExp: Object.assign(re2, { code: 're2' }) },
};

/** In decimals, where 0.3 is a multiple of 0.1. */
const MULTIPLE_OF: FuncKeywordDefinition = {
  keyword: 'multipleOf',
  type: 'number',
  schemaType: 'number',
  compile: (multipleOf: number) => {
    const check = (value: number): boolean => {
      const errors = [
        { keyword: 'multipleOf', message: `must be a multiple of ${multipleOf}`, params: { multipleOf } },
      ];
      Object.assign(check, { errors });
      const [dividend, divisor] = [decimal(value), decimal(multipleOf)];
      const shift = dividend.exponent - divisor.exponent;
      const scale = (power: number): bigint => 10n ** BigInt(Math.max(power, 0));
      return (dividend.digits * scale(shift)) % (divisor.digits * scale(-shift)) === 0n;
    };
    return check;
  },
};

function decimal(value: number): { digits: bigint; exponent: number } {
  const [mantissa = '', exponent] = value.toExponential().split('e');
  const [whole = '', fraction = ''] = mantissa.split('.');
  return { digits: BigInt(whole + fraction), exponent: Number(exponent) - fraction.length };
}

/** Compiling a draft's own schema is slow, so the instances that check schemas are kept. */
const schemaCheckers = new Map<Draft, Ajv>();

/**
 * Compiles a JSON Schema of any draft from 4 to 2020-12; `assumed` is for one without `$schema`. Patterns are RE2 and
 * only local references are followed. `formats` replace the built-in ones. Throws if the schema itself is faulty.
 */
export function compileSchema(source: Json, assumed: Draft = 7, formats: Record<string, Format> = {}): Validator {
  const original: Json = typeof source === 'boolean' ? { allOf: [source] } : source;
  if (!isObject(original)) throw new Error('a schema must be an object');
  const draft = typeof original.$schema === 'string' ? draftNamed(original.$schema) : assumed;
  if (draft === undefined) throw new Error(`$schema names no known draft: ${JSON.stringify(original.$schema)}`);
  const { schema, remote } = prepareSchema(original, draft);

  const checker = schemaCheckers.get(draft) ?? ajvFor(draft, OPTIONS);
  schemaCheckers.set(draft, checker);
  if (checker.validateSchema(schema) === false) {
    throw new Error(checker.errorsText(checker.errors?.slice(0, 1), { dataVar: '#' }));
  }

  // Up to draft 7 a format is a rule, and a $ref stands alone.
  const isOld = draft <= 7;
  const validate = ajvFor(draft, {
    ...OPTIONS,
    meta: false,
    formats: { ...FORMATS, ...formats },
    validateFormats: isOld,
    ignoreKeywordsWithRef: isOld,
  })
    .removeKeyword('multipleOf')
    .addKeyword(MULTIPLE_OF)
    .compile(schema);
  const faultsOf = (value: Json): SchemaFault[] =>
    validate(value) ? [] : (validate.errors ?? []).map((error) => toFault(error, value));
  return Object.assign(faultsOf, { remote });
}

function toFault({ instancePath, keyword, message = 'is not valid', params }: ErrorObject, root: Json): SchemaFault {
  let value: Json | undefined = root;
  const path = instancePath
    .split('/')
    .slice(1)
    .map((escaped) => {
      const key = escaped.replaceAll('~1', '/').replaceAll('~0', '~');
      const step = Array.isArray(value) ? Number(key) : key;
      value = (value as Record<string, Json>)[key];
      return step;
    });
  const key: unknown = params.missingProperty ?? params.additionalProperty ?? params.unevaluatedProperty;
  if (typeof key !== 'string') return { path, keyword, message, params };
  return {
    path: [...path, key],
    keyword,
    message: 'missingProperty' in params ? 'is required' : 'is not allowed',
    params,
  };
}
