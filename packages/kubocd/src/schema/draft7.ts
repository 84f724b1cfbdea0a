import { isJsonObject, mapValues, ownValue, type Json, type JsonObject } from '../json.js';
import { hasOwnDefault } from './defaults.js';

// KuboCD validates with gojsonschema, which knows drafts 4, 6 and 7 and reads any other `$schema` as a mix of them.

const AFTER_DRAFT_7 = [
  'prefixItems',
  'dependentRequired',
  'dependentSchemas',
  'unevaluatedItems',
  'unevaluatedProperties',
  'minContains',
  'maxContains',
];
const AFTER_DRAFT_6 = [...AFTER_DRAFT_7, 'if', 'then', 'else'];
const AFTER_DRAFT_4 = [...AFTER_DRAFT_6, 'const', 'contains', 'propertyNames'];

const HOLD_SCHEMAS = new Set([
  'items',
  'additionalItems',
  'contains',
  'additionalProperties',
  'propertyNames',
  'not',
  'if',
  'then',
  'else',
  'allOf',
  'anyOf',
  'oneOf',
]);
const HOLD_SCHEMAS_BY_NAME = new Set(['properties', 'patternProperties', 'dependencies', 'definitions', '$defs']);
const IGNORED_WHEN_EMPTY = new Set(['enum', 'allOf', 'anyOf', 'oneOf']);
/** Go never reads these, so one of the wrong type is no fault. */
const NOTES = new Map<string, (value: Json) => boolean>([
  ['examples', Array.isArray],
  ['$comment', (value) => typeof value === 'string'],
  ['readOnly', (value) => typeof value === 'boolean'],
  ['writeOnly', (value) => typeof value === 'boolean'],
]);

type Draft = '4' | '6' | '7' | 'mixed';

const IGNORED: Record<Draft, string[]> = { 4: AFTER_DRAFT_4, 6: AFTER_DRAFT_6, 7: AFTER_DRAFT_7, mixed: AFTER_DRAFT_7 };

/** The schema in draft 7, with only the rules that KuboCD enforces and the defaults that it applies. */
export function formSchema(schema: JsonObject): JsonObject {
  const address = typeof schema.$schema === 'string' ? schema.$schema : '';
  const draft = (/^http:\/\/json-schema\.org\/draft-0([467])\/schema#?$/.exec(address)?.[1] ?? 'mixed') as Draft;
  return convert(schema, draft, true) as JsonObject;
}

function convert(node: Json, draft: Draft, getsDefaults: boolean): Json {
  if (Array.isArray(node)) return node.map((item) => convert(item, draft, false));
  if (!isJsonObject(node)) return node;
  const applies = ([keyword, value]: [string, Json]): boolean => {
    if (keyword === 'default') return getsDefaults && hasOwnDefault(node);
    if (IGNORED_WHEN_EMPTY.has(keyword)) return !Array.isArray(value) || value.length > 0;
    return keyword !== '$schema' && !IGNORED[draft].includes(keyword) && NOTES.get(keyword)?.(value) !== false;
  };
  const schema = mapValues(Object.fromEntries(Object.entries(node).filter(applies)), (value, keyword) => {
    if (HOLD_SCHEMAS.has(keyword)) return convert(value, draft, false);
    if (!HOLD_SCHEMAS_BY_NAME.has(keyword) || !isJsonObject(value)) return value;
    return mapValues(value, (inner) => convert(inner, draft, getsDefaults && keyword === 'properties'));
  });
  // ajv skips a property of this name, but not a pattern that matches it.
  const hidden = isJsonObject(schema.properties) ? ownValue(schema.properties, '__proto__') : undefined;
  if (hidden) schema.patternProperties = { ...(schema.patternProperties as JsonObject), '^__proto__$': hidden };
  foldExclusiveFlag(schema, 'minimum', 'exclusiveMinimum', draft);
  foldExclusiveFlag(schema, 'maximum', 'exclusiveMaximum', draft);
  for (const counted of ['Length', 'Properties']) {
    if (Number(schema[`min${counted}`]) > Number(schema[`max${counted}`])) {
      throw new Error(`min${counted} is greater than max${counted}`);
    }
  }
  return schema;
}

/** In draft 4 an exclusive bound is a flag beside the bound; later it is the bound itself. */
function foldExclusiveFlag(schema: JsonObject, inclusive: string, exclusive: string, draft: Draft): void {
  const flag = schema[exclusive];
  const bound = schema[inclusive];
  if (flag === undefined || draft === '6' || draft === '7' || (draft === 'mixed' && typeof flag !== 'boolean')) return;
  if (typeof flag !== 'boolean' || bound === undefined) {
    throw new Error(`${exclusive} must be true or false here, with ${inclusive} beside it`);
  }
  delete schema[flag ? inclusive : exclusive];
  if (flag) schema[exclusive] = bound;
}
