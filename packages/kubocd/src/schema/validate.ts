import { compileSchema, type SchemaFault, type Validator } from '@slipway/helm/schema';
import type { SchemaProblem } from '../failure.js';
import type { Json, JsonObject } from '../json.js';
import { formSchema } from './draft7.js';
import { FORMATS } from './formats.js';

const validators = new WeakMap<JsonObject, Validator>();

/** Throws if the schema itself is faulty. */
export function validatorOf(schema: JsonObject): Validator {
  const validator = validators.get(schema) ?? compileSchema(formSchema(schema), 7, FORMATS);
  const [remote] = validator.remote;
  if (remote !== undefined) throw new Error(`$ref points to ${remote}; copy that schema into definitions`);
  validators.set(schema, validator);
  return validator;
}

function faultsOf(schema: JsonObject, value: Json): SchemaFault[] {
  try {
    return validatorOf(schema)(value);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return [
      {
        path: [],
        keyword: '$ref',
        params: {},
        message: 'cannot be checked, as the schema refers to itself without end',
      },
    ];
  }
}

/** Every way in which a value breaks a schema, as KuboCD judges it. */
export function validateAgainst(schema: JsonObject, value: Json): SchemaProblem[] {
  const faults = faultsOf(schema, value).filter(({ keyword }) => keyword !== 'if');
  const problems = faults.map((fault) => ({ path: fault.path, keyword: fault.keyword, message: phrase(fault) }));
  return [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()];
}

const TYPE_NAMES: Record<string, string> = {
  string: 'text',
  integer: 'a whole number',
  number: 'a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'a map',
};
const COMPARISONS: Record<string, string> = { '>=': 'at least', '<=': 'at most', '>': 'more than', '<': 'less than' };
const SHOWN_CHOICES = 12;

function count(limit: unknown, thing: string): string {
  return `${Number(limit)} ${thing}${limit === 1 ? '' : 's'}`;
}

function choices(values: unknown[]): string {
  const shown = values.slice(0, SHOWN_CHOICES).map((value) => JSON.stringify(value));
  return shown.join(', ') + (values.length > shown.length ? ` and ${values.length - shown.length} more` : '');
}

function phrase({ keyword, params, message }: SchemaFault): string {
  const bound = keyword.startsWith('min') ? 'at least' : 'at most';
  switch (keyword) {
    case 'type':
      return `must be ${String(params.type)
        .replace(/\w+/g, (type) => TYPE_NAMES[type] ?? type)
        .replaceAll(',', ' or ')}`;
    case 'additionalProperties':
      return 'is not a known field';
    case 'dependencies':
      return `is required when ${String(params.property)} is set`;
    case 'enum':
      return `must be one of ${choices(params.allowedValues as unknown[])}`;
    case 'const':
      return `must be ${JSON.stringify(params.allowedValue)}`;
    case 'minimum':
    case 'maximum':
    case 'exclusiveMinimum':
    case 'exclusiveMaximum':
      return `must be ${COMPARISONS[String(params.comparison)]} ${Number(params.limit)}`;
    case 'minLength':
    case 'maxLength':
      return `must have ${bound} ${count(params.limit, 'character')}`;
    case 'minItems':
    case 'maxItems':
    case 'additionalItems':
      return `must have ${bound} ${count(params.limit, 'item')}`;
    case 'minProperties':
    case 'maxProperties':
      return `must have ${bound} ${count(params.limit, 'key')}`;
    case 'uniqueItems':
      return 'must not hold the same item twice';
    case 'pattern':
      return `is not in the form that the Package asks for (pattern: ${String(params.pattern)})`;
    case 'format':
      return `must be a valid ${String(params.format)}`;
    case 'oneOf':
      return 'must fit exactly one of its alternatives';
    case 'anyOf':
      return 'must fit one of its alternatives';
    case 'not':
    case 'false schema':
      return 'is not allowed';
    default:
      return message;
  }
}
