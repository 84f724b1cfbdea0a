import { toErrorSchema, type RJSFSchema, type ValidatorType } from '@rjsf/utils';
import { validateAgainst, type Json, type JsonObject } from '@slipway/kubocd';

const standalone = new WeakMap<RJSFSchema, Map<string, JsonObject>>();

/**
 * The root that rjsf is given, with the real schema among its definitions. rjsf works out the defaults of its root,
 * which nothing here needs, and which never ends for some recursive schemas. It also follows only JSON pointers, so a
 * field behind any other reference is left to the YAML editor.
 */
export function shellAround(schema: JsonObject): RJSFSchema {
  const rewrite = (key: string, value: unknown): unknown => {
    if (typeof value !== 'string' || !['$ref', '$id'].includes(key)) return value;
    return key === '$ref' && /^#(\/|$)/.test(value) ? `#/definitions/parameters${value.slice(1)}` : undefined;
  };
  return { type: 'object', definitions: { parameters: JSON.parse(JSON.stringify(schema), rewrite) as RJSFSchema } };
}

/** A part of a schema as a schema of its own: the same object for the same part, so that it is compiled once. */
export function detach(part: RJSFSchema, shell: RJSFSchema): JsonObject {
  const known = standalone.get(shell) ?? new Map<string, JsonObject>();
  standalone.set(shell, known);
  const text = JSON.stringify(part);
  const definitions = text.includes('"$ref"') ? (shell.definitions as JsonObject) : {};
  const schema = known.get(text) ?? { allOf: [JSON.parse(text) as Json], definitions };
  known.set(text, schema);
  return schema;
}

/** Gives rjsf the server's own ajv set-up, so that the form and the server never disagree. */
export const validator: ValidatorType = {
  isValid: (schema, value: Json | undefined, root) => validateAgainst(detach(schema, root), value ?? null).length === 0,
  rawValidation: <Result>(schema: RJSFSchema, value?: Json) => ({
    errors: validateAgainst(schema as JsonObject, value ?? null) as Result[],
  }),
  validateFormData(value: Json | undefined, schema) {
    const errors = validateAgainst(schema as JsonObject, value ?? null).map(({ path, keyword, message }) => ({
      name: keyword,
      property: path.join('.'),
      message,
      stack: message,
    }));
    return { errors, errorSchema: toErrorSchema(errors) };
  },
};
