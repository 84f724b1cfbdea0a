import { fieldError } from '../failure.js';
import { isJsonObject, mapValues, ownValue, type Json, type JsonObject, type Path } from '../json.js';
import { kindOf } from '../objects/shape.js';

/** Marks the name of a Connection, which KuboCD v0.3.2 replaces with that Connection's values. */
export const CONNECTION_CONTRACT = 'x-connection-contract';

const EVERY_TYPE = ['type', 'title', 'description', 'required'];
const SCALAR = [...EVERY_TYPE, 'enum', 'default'];
const NUMBER = [...SCALAR, 'minimum', 'maximum', 'exclusiveMinimum', 'exclusiveMaximum', 'multipleOf'];
const KEYWORDS: Record<string, string[]> = {
  string: [...SCALAR, 'minLength', 'maxLength', 'pattern'],
  integer: NUMBER,
  number: NUMBER,
  boolean: SCALAR,
  object: [...EVERY_TYPE, 'properties', 'additionalProperties', 'patternProperties', 'minProperties', 'maxProperties'],
  array: [...EVERY_TYPE, 'items', 'prefixItems', 'minItems', 'maxItems', 'uniqueItems'],
};

export interface Expansion {
  /** Whether a map accepts keys that it does not list, unless it or one above it says otherwise. */
  open: boolean;
  /** Told of a type or keyword that KuboCD v0.3.1 lacks. It may throw. */
  unknown: (path: Path, problem: string) => void;
}

/** A schema without `$schema` is in KuboCD's short form, where types are inferred and `required` is a flag. */
export function toJsonSchema(schema: JsonObject, path: Path, expansion: Expansion): JsonObject {
  if ('$schema' in schema) return schema;
  return { $schema: 'http://json-schema.org/schema#', ...expand(schema, path, expansion) };
}

function typeOf(node: JsonObject): Json | undefined {
  if ('type' in node) return node.type;
  if ('properties' in node) return 'object';
  return 'items' in node ? 'array' : undefined;
}

function expand(node: Json | undefined, path: Path, expansion: Expansion): JsonObject {
  if (!isJsonObject(node))
    throw fieldError('package', path, `must be a map such as { type: string }, but is ${kindOf(node)}.`);
  const { required, ...schema } = node;
  if (required !== undefined && typeof required !== 'boolean') {
    const advice = 'Put "required: true" on each property, or add $schema to write JSON Schema.';
    throw fieldError('package', [...path, 'required'], `must be true or false. ${advice}`);
  }
  const type = typeOf(node);
  if (type === 'connectionRef') {
    const { contract = '', ...rest } = schema;
    return { ...rest, type: 'string', [CONNECTION_CONTRACT]: contract };
  }
  const types = `one of ${Object.keys(KEYWORDS).join(', ')}`;
  if (typeof type !== 'string' || type === '') throw fieldError('package', path, `needs a type: ${types}.`);
  const keywords = ownValue(KEYWORDS, type);
  if (!keywords) {
    expansion.unknown([...path, 'type'], `must be ${types}.`);
    return Object.fromEntries(Object.entries(schema).filter(([key]) => key === 'title' || key === 'description'));
  }
  for (const keyword of Object.keys(node).filter((key) => !keywords.includes(key))) {
    expansion.unknown(
      [...path, keyword],
      `is not allowed for the type ${type}. Remove it, or use one of: ${keywords.join(', ')}.`,
    );
  }
  if (type === 'array') return { ...schema, type, items: expand(node.items, [...path, 'items'], expansion) };
  return type === 'object' ? expandObject(schema, path, expansion) : schema;
}

function expandObject(schema: JsonObject, path: Path, expansion: Expansion): JsonObject {
  const { properties, additionalProperties: open = expansion.open } = schema;
  if (!isJsonObject(properties)) {
    throw fieldError(
      'package',
      [...path, 'properties'],
      'must be a map. For free keys, write "properties: {}" and "additionalProperties: true".',
    );
  }
  if (typeof open !== 'boolean')
    throw fieldError('package', [...path, 'additionalProperties'], 'must be true or false.');
  return {
    ...schema,
    type: 'object',
    properties: mapValues(properties, (property, key) =>
      expand(property, [...path, 'properties', key], { ...expansion, open }),
    ),
    required: Object.entries(properties)
      .filter(([, property]) => isJsonObject(property) && property.required)
      .map(([key]) => key),
    additionalProperties: open,
  };
}
