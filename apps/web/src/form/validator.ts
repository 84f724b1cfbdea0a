import { toErrorSchema, type RJSFSchema, type ValidatorType } from '@rjsf/utils';
import { validateAgainst, type Json, type JsonObject } from '@slipway/kubocd';

const standalone = new WeakMap<RJSFSchema, Map<string, JsonObject>>();

/** A part of a schema as a schema of its own, with the root inside it for its references to point at. */
export function detach(part: RJSFSchema, root: RJSFSchema): JsonObject {
  const known = standalone.get(root) ?? new Map<string, JsonObject>();
  standalone.set(root, known);
  const text = JSON.stringify(part);
  const schema =
    known.get(text) ?? (text.includes('"$ref"') ? besideRoot(part, root) : (JSON.parse(text) as JsonObject));
  known.set(text, schema);
  return schema;
}

function besideRoot(part: RJSFSchema, root: RJSFSchema): JsonObject {
  return JSON.parse(JSON.stringify({ allOf: [part], definitions: { root } }), (key, value: unknown) =>
    key === '$ref' && typeof value === 'string' ? value.replace(/^#/, '#/definitions/root') : value,
  ) as JsonObject;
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
