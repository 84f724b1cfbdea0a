import { isJsonObject, textAt, type Json, type JsonObject, type Path } from '../../json.js';
import type { Leaf } from '../leaves.js';
import { matchesPattern } from '../patterns.js';
import { schemasAt } from '../schema-paths.js';
import { isSecretName } from './names.js';

/** What marks a value as secret, beside its name and its content. */
export interface SecretRules {
  /** The JSON Schema of the values: a Package's for its parameters, or for the Context. With several, any one's hint counts. */
  schema?: JsonObject | JsonObject[];
  /** From curation. Dotted paths, in which `*` stands for any part of one key, or for an index. */
  secretFields?: readonly string[];
  /** From the configuration, written alike. */
  secretPaths?: readonly string[];
}

/** Whether the field at `path`, below the parameters or the Context, is secret whatever it holds. */
export function isSecretField(path: Readonly<Path>, fieldSchema?: JsonObject, rules: SecretRules = {}): boolean {
  if ((fieldSchema && hintsAtSecret(fieldSchema)) || isMarked(path, rules)) return true;
  const types = [fieldSchema?.type ?? 'string'].flat();
  return types.includes('string') && fieldSchema?.enum === undefined && isSecretName(path);
}

export function isSecretValue(leaf: Leaf, rules: SecretRules): boolean {
  const { path, value, siblings } = leaf;
  if (value === null || value === '' || typeof value === 'boolean') return false;
  if (isMarked(path, rules)) return true;
  if (typeof value === 'string' && holdsSecret(value)) return true;
  return !/^(?:true|false)$/i.test(String(value)) && isSecretName(path, siblings);
}

function isMarked(path: Readonly<Path>, { schema = [], secretFields = [], secretPaths = [] }: SecretRules): boolean {
  if ([...secretFields, ...secretPaths].some((dotted) => covers(dotted.split('.'), path))) return true;
  return [schema]
    .flat()
    .filter(marksSecrets)
    .some((root) => path.some((_, end) => schemasAt(root, path.slice(0, end + 1)).some(hintsAtSecret)));
}

/** A pattern covers all below it. It may leave list indexes out, and a key may itself hold dots. */
function covers(pattern: string[], [step, ...rest]: Readonly<Path>): boolean {
  if (pattern.length === 0) return true;
  if (step === undefined) return false;
  const taken = String(step).split('.').length;
  const matches = (count: number): boolean =>
    matchesPattern(pattern.slice(0, count).join('.'), String(step)) && covers(pattern.slice(count), rest);
  return matches(1) || (taken > 1 && matches(taken)) || (typeof step === 'number' && covers(pattern, rest));
}

const marking = new WeakMap<JsonObject, boolean>();

/** Whether any part of a schema hints at a secret. Most do not, and then no value need be looked up in them. */
export function marksSecrets(schema: JsonObject): boolean {
  const marks = marking.get(schema) ?? hasHint(schema);
  marking.set(schema, marks);
  return marks;
}

function hasHint(part: Json): boolean {
  if (Array.isArray(part)) return part.some(hasHint);
  return isJsonObject(part) && (hintsAtSecret(part) || Object.values(part).some(hasHint));
}

function hintsAtSecret(schema: JsonObject): boolean {
  const widget = textAt(schema, 'title').split('|')[2]?.trim();
  return (
    schema.format === 'password' || schema.writeOnly === true || schema['x-secret'] === true || widget === 'password'
  );
}

const PRIVATE_KEY = /-----BEGIN [A-Z0-9 ]{0,30}PRIVATE KEY|AGE-SECRET-KEY-1/;
const ENCODED_PEM = /LS0tLS1CRUdJTi[A-Za-z0-9+/]{34}/g;
const PASSWORD_IN_URL = /:\/\/[^\s:/@]{0,200}:(?![$%<]|\{\{)[^\s/@]{1,500}@/;
// `password: x` at the start of a line or in JSON, and `password=x` anywhere, unless x is itself a variable.
const SETTING =
  /(?:(?:^[ \t-]{0,80}|[{,] ?)["']?([\w.-]{1,64})["']?: ?|(?<![\w.-])([\w.-]{1,64}) ?= ?)["']?(?!true|false|null)[^\s"'$%<{[]/gm;

/** A private key, a URL with a password, or a config file or argument that sets one. */
export function holdsSecret(text: string): boolean {
  if (PRIVATE_KEY.test(text) || PASSWORD_IN_URL.test(text)) return true;
  if ([...text.matchAll(ENCODED_PEM)].some(([encoded]) => PRIVATE_KEY.test(atob(encoded)))) return true;
  return [...text.matchAll(SETTING)].some(([, key, variable]) => isSecretName([key ?? variable ?? '']));
}
