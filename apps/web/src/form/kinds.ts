import type { RJSFSchema, UiSchema } from '@rjsf/utils';
import type { JsonObject } from '@slipway/kubocd';
import { isExpression, isPlainMap, type Path, type Plain } from '@slipway/kubocd/editing';
import { isSecretField } from '@slipway/kubocd/plan';
import type { Hint } from './hints';
import { branchesOf, choicesOf, typedTypes, typesOf } from './schemas';

/** Each kind of parameter, and the rjsf field or widget that shows it. */
const components = {
  object: { 'ui:field': 'ObjectField' },
  list: { 'ui:field': 'ArrayField' },
  branches: { 'ui:field': 'OneOfField' },
  yaml: { 'ui:field': 'YamlField' },
  select: { 'ui:widget': 'SelectWidget' },
  switch: { 'ui:widget': 'CheckboxWidget' },
  number: { 'ui:widget': 'UpDownWidget' },
  text: { 'ui:widget': 'TextWidget' },
  secret: { 'ui:widget': 'PasswordWidget' },
  expression: { 'ui:widget': 'ExpressionWidget' },
};
export type Kind = keyof typeof components;

export function uiSchemaFor(kind: Kind): UiSchema {
  return { 'ui:field': 'StringField', ...components[kind], 'ui:fieldReplacesAnyOrOneOf': true };
}

interface Described {
  schema: RJSFSchema;
  path: Path;
  hint: Hint;
  written: Plain | undefined;
}

/** A value that does not fit its field is shown as YAML, so that it is never hidden or lost. */
export function kindOf({ schema, path, hint, written }: Described, secretPaths: string[]): Kind {
  const kind = kindBySchema(schema, written);
  if (typeof written === 'string' && isExpression(written)) return 'expression';
  if (written !== undefined && written !== null && !fits(kind, written)) return 'yaml';
  if (kind !== 'text') return hint.widget === 'code' && (kind === 'object' || kind === 'list') ? 'yaml' : kind;
  const isSecret =
    hint.secret || hint.widget === 'password' || isSecretField([...path], schema as JsonObject, { secretPaths });
  return isSecret ? 'secret' : 'text';
}

function kindBySchema(schema: RJSFSchema, written: Plain | undefined): Kind {
  if (choicesOf(schema)) return 'select';
  const branches = branchesOf(schema);
  // Branches that only say which keys are required need no choice: the fields are the same.
  const addsShape = (branch: RJSFSchema): boolean =>
    Boolean(branch.$ref ?? branch.properties ?? branch.items ?? (!schema.type && branch.type));
  if (branches.some(addsShape)) return 'branches';
  const types = typesOf(schema);
  if (types.length === 0) return typeof written === 'string' ? 'text' : 'yaml';
  if (types.every((type) => type === 'integer' || type === 'number')) return 'number';
  if (types.every((type) => typedTypes.includes(type))) return 'text';
  if (types.length > 1) return 'yaml';
  if (types[0] === 'array') return Array.isArray(schema.items) || 'prefixItems' in schema ? 'yaml' : 'list';
  return types[0] === 'object' ? 'object' : types[0] === 'boolean' ? 'switch' : 'yaml';
}

function fits(kind: Kind, written: Plain): boolean {
  if (kind === 'object') return isPlainMap(written);
  if (kind === 'list') return Array.isArray(written);
  if (kind === 'switch') return typeof written === 'boolean';
  return kind === 'branches' || kind === 'select' || typeof written !== 'object';
}
