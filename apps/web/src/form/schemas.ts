import { findSchemaDefinition, mergeSchemas, RJSF_REF_CYCLE_KEY } from '@rjsf/utils';
import type { RJSFSchema, SchemaUtilsType } from '@rjsf/utils';
import { validateAgainst, type Json, type JsonObject } from '@slipway/kubocd';
import { escapeText, isPlainMap, mapStrings, type Plain, type PlainMap } from '@slipway/kubocd/editing';

/** The types that are typed into a text input. */
export const typedTypes = ['string', 'integer', 'number'];

export function asSchema(schema: unknown): RJSFSchema {
  return isPlainMap(schema) ? (schema as RJSFSchema) : {};
}

/** A schema with its `$ref`, `allOf`, `if` and `dependencies` worked out for the value that it describes. */
export function resolve(schema: RJSFSchema, value: Json | undefined, utils: SchemaUtilsType): RJSFSchema {
  const { $ref, [RJSF_REF_CYCLE_KEY]: _, ...own } = schema as RJSFSchema & { [RJSF_REF_CYCLE_KEY]?: boolean };
  const flat: RJSFSchema = $ref ? { ...asSchema(findSchemaDefinition($ref, utils.getRootSchema())), ...own } : own;
  // rjsf would invent a property for each further key, and match patterns with a backtracking engine.
  const { additionalProperties, patternProperties, ...fixed } = flat;
  const resolved = {
    ...utils.retrieveSchema(fixed, value),
    ...(additionalProperties !== undefined && { additionalProperties }),
    ...(patternProperties && { patternProperties }),
  };
  const branches = branchesOf(resolved);
  // "80 or 25%" is one text input, not a choice between two.
  const isScalar = (branch: RJSFSchema): boolean =>
    typedTypes.some((type) => type === branch.type) && !choicesOf(branch);
  if (branches.length > 0 && branches.every(isScalar)) {
    return { ...withBranch(resolved, {}), type: [...new Set(branches.flatMap(typesOf))] } as RJSFSchema;
  }
  const others = branches.filter((branch) => branch.type !== 'null');
  if (branches.length !== 2 || others.length !== 1) return resolved;
  const inner = withBranch(resolved, resolve(others[0] ?? {}, value, utils));
  return { ...inner, type: [...typesOf(inner), 'null'] } as RJSFSchema;
}

export function branchesOf(schema: RJSFSchema): RJSFSchema[] {
  return (schema.oneOf ?? schema.anyOf ?? []).map(asSchema);
}

/** The schema that applies once one of its `oneOf` or `anyOf` branches is chosen. */
export function withBranch(schema: RJSFSchema, branch: RJSFSchema): RJSFSchema {
  const { [schema.oneOf ? 'oneOf' : 'anyOf']: __, ...shared } = schema;
  return mergeSchemas(shared, branch) as RJSFSchema;
}

/** The types that a schema allows, apart from null. */
export function typesOf(schema: RJSFSchema): string[] {
  if (schema.type) return [schema.type].flat().filter((type) => type !== 'null');
  if (schema.properties ?? schema.additionalProperties ?? schema.patternProperties) return ['object'];
  return schema.items ? ['array'] : [];
}

export function isNullable(schema: RJSFSchema): boolean {
  return [schema.type].flat().includes('null');
}

export interface Choice {
  /** As it is written in a Release. */
  value: Plain;
  label: string;
}

/** The fixed values that a schema offers, if it is such a list. */
export function choicesOf(schema: RJSFSchema): Choice[] | undefined {
  const branches = branchesOf(schema);
  const options =
    schema.enum?.map((value) => ({ const: value, title: undefined })) ??
    ('const' in schema ? [{ const: schema.const, title: undefined }] : branches);
  if (options.length === 0 || !options.every((option) => 'const' in option)) return undefined;
  return options.map(({ const: value, title }) => ({
    value: mapStrings(value as Plain, escapeText),
    label: title ?? (value === '' ? '(empty text)' : typeof value === 'string' ? value : JSON.stringify(value)),
  }));
}

/** The properties that a schema pins to one value. They tell its branches apart. */
export function pinnedValues(schema: RJSFSchema): PlainMap {
  return Object.fromEntries(
    Object.entries(schema.properties ?? {}).flatMap(([key, property]) => {
      const [only, second] = choicesOf(asSchema(property)) ?? [];
      return only && !second ? [[key, only.value]] : [];
    }),
  );
}

/** The schema of a key that `properties` does not list. */
export function entrySchema(schema: RJSFSchema, key: string): RJSFSchema {
  const match = Object.entries(schema.patternProperties ?? {}).find(([pattern]) => matchesPattern(pattern, key));
  return asSchema(match?.[1] ?? schema.additionalProperties);
}

const patternSchemas = new Map<string, JsonObject>();

export function matchesPattern(pattern: string, text: string): boolean {
  const schema = patternSchemas.get(pattern) ?? { type: 'string', pattern };
  patternSchemas.set(pattern, schema);
  return validateAgainst(schema, text).length === 0;
}

/** What a new item or entry starts as. */
export function blankValue(schema: RJSFSchema): Plain {
  const [choice] = choicesOf(schema) ?? [];
  if (choice) return choice.value;
  const [branch] = branchesOf(schema);
  if (branch) return blankValue(withBranch(schema, branch));
  const [type] = typesOf(schema);
  if (type === 'object') return pinnedValues(schema);
  if (type === 'number' || type === 'integer') return schema.minimum ?? 0;
  return type === 'array' ? [] : type === 'boolean' ? false : '';
}
