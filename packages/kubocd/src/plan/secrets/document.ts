import { readYamlDocuments, writeYaml } from '@slipway/gotemplate/yaml';
import type { Json, Path } from '../../json.js';
import { ownerOf } from '../document.js';
import { scalarsOf, templateScalarsOf, type WrittenScalar } from '../scalars.js';
import { holdsSecret, isSecretValue, type SecretRules } from './detect.js';
import { isSecretName } from './names.js';
import { BLANK_STAND_IN, standInFor, type MaskRules } from './stand-in.js';

type Cover = (value: Json, path: Path) => string;

export interface WrittenSecret {
  /** From the document's root; it goes on into parameters that are one template string. */
  path: Path;
  value: Json;
}

/** The document with a stand-in for each secret. Comments and layout stay, if it is standard YAML. */
export function maskDocument(text: string, rules: MaskRules): string {
  let owner: string | undefined;
  return covered(text, rules, (value, path) => standInFor(value, rules.salt, (owner ??= ownerIn(text)), path));
}

/** The document with one fixed stand-in for all its secrets, which a plan refuses until each is typed again. */
export function stripSecrets(text: string, rules: SecretRules = {}): string {
  return covered(text, rules, () => BLANK_STAND_IN);
}

export function secretsOf(text: string, rules: SecretRules): WrittenSecret[] {
  const secrets: WrittenSecret[] = [];
  covered(text, rules, (value, path) => {
    if (path[0] === 'spec') secrets.push({ path, value });
    return '';
  });
  return secrets;
}

function ownerIn(text: string): string {
  try {
    return ownerOf(readYamlDocuments(text)[0]?.value);
  } catch {
    return text;
  }
}

/** Go reads some layouts that the YAML standard refuses, such as a bracket left of its key. Those are written anew. */
function located(text: string): { text: string; scalars?: WrittenScalar[] } {
  const scalars = scalarsOf(text);
  if (scalars) return { text, scalars };
  try {
    const regular = readYamlDocuments(text)
      .map(({ value }) => writeYaml(value, { keepOrder: true }))
      .join('---\n');
    return { text: regular, scalars: scalarsOf(regular) };
  } catch {
    return { text };
  }
}

function covered(given: string, rules: SecretRules, cover: Cover, root?: Path): string {
  const { text, scalars } = root ? { text: given, scalars: templateScalarsOf(given) } : located(given);
  if (!scalars) return coveredBlindly(text, (value) => cover(value, ['unreadable']));

  const replacements = new Map<number, { end: number; text: string }>();
  for (const scalar of scalars) {
    const { start, end, value } = scalar;
    const path = [...(root ?? []), ...scalar.path];
    const source = text.slice(start, end);
    if (!root && typeof value === 'string' && path.length === 2 && path.join('.') === 'spec.parameters') {
      const template = covered(value, rules, cover, path);
      if (template !== value) replacements.set(start, { end, text: rewritten(source, template) });
    } else if (isWrittenSecret({ ...scalar, path }, rules)) {
      const standIn = cover(value, path);
      const written = scalar.style?.startsWith('QUOTE') ? `"${standIn}"` : standIn + lineEndOf(source);
      replacements.set(start, { end, text: written });
    }
  }

  let result = '';
  let position = 0;
  for (const [start, replacement] of [...replacements].sort(([a], [b]) => a - b)) {
    result += text.slice(position, start) + replacement.text;
    position = replacement.end;
  }
  return withoutCommentedSecrets(result + text.slice(position), cover);
}

// The secret is elsewhere: an expression without text of its own, a Flux variable, or SOPS ciphertext.
const REFERENCE =
  /^(?:\{\{-? *index \.Context(?: `[^`]*`| "[^"]*")+ *-?\}\}|\{\{-? *(?:\w+ )?[$.][^`"']*\}\}|\$\{\w+\}|ENC\[AES256_GCM,.*\])$/;
const LAST_APPLIED = 'kubectl.kubernetes.io/last-applied-configuration';
const VALUE_ROOTS = new Set(['parameters', 'context']);

function isWrittenSecret(scalar: WrittenScalar, rules: SecretRules): boolean {
  const { path, value } = scalar;
  if (typeof value === 'string' && REFERENCE.test(value) && value.lastIndexOf('{{') <= 0) return false;
  // kubectl keeps a copy of the whole spec in one annotation, and the usage notes in a status are rendered text.
  if (path[0] === 'metadata') return path.at(-1) === LAST_APPLIED || holdsSecret(String(value));
  if (path[0] === 'status' && (path[1] === 'usage' || VALUE_ROOTS.has(String(path[1])))) return true;
  if (VALUE_ROOTS.has(String(path[1]))) return isSecretValue({ ...scalar, path: path.slice(2) }, rules);
  if (path[1] === 'description') return false;
  // A patch sets a chart's values, which mostly go by the names of the parameters that lead to them.
  const values = String(path[1]).match(/^(?:moduleOverrides|specPatchByModule)$/) ? path.indexOf('values', 3) : -1;
  return isSecretValue(scalar, {}) || (values > 0 && isSecretValue({ ...scalar, path: path.slice(values + 1) }, rules));
}

function lineEndOf(source: string): string {
  return source.slice(source.trimEnd().length);
}

/** A string in the place of the scalar `source`: a literal block stays one, and any other style becomes quoted. */
function rewritten(source: string, value: string): string {
  const [, header, lineEnd = '\n', indent] = /^(\|[+-]?(?: [^\r\n]*)?)(\r?\n)\s*?( +)\S/.exec(source) ?? [];
  if (header === undefined) return JSON.stringify(value) + lineEndOf(source);
  const lines = value.trimEnd().split('\n');
  return [header, ...lines.map((line) => line && indent + line)].join(lineEnd) + lineEndOf(source);
}

function withoutCommentedSecrets(text: string, cover: Cover): string {
  return text.replace(/(#[ -]{0,80}(?:\w{1,20} )?)([\w.-]{1,64})(: +)(\S[^\r\n]*)/g, (whole, ...parts: string[]) => {
    const [lead = '', key = '', colon = '', value = ''] = parts;
    return isSecretName([key]) ? lead + key + colon + cover(value, ['comment', key]) : whole;
  });
}

const PUBLIC_KEYS = new Set(['apiVersion', 'kind', 'name', 'namespace', 'repository', 'tag']);

/** Without a parse, nothing tells which line belongs to which key, so only keys and a few plain names stay. */
function coveredBlindly(text: string, cover: (value: string) => string): string {
  return text.replace(/[^\r\n]+/g, (line) => {
    const [lead = '', key = ''] = /^[\s-]*(?:([\w./-]{1,64}):(?:\s+|$))?/.exec(line) ?? [];
    const value = line.slice(lead.length);
    return value === '' || (PUBLIC_KEYS.has(key) && /^[\w./:-]+$/.test(value)) ? line : lead + cover(value);
  });
}
