import type { Json } from '@slipway/gotemplate';
import { readYaml, YamlError } from '@slipway/gotemplate/yaml';
import { givenAt, isJsonObject } from '../json.js';
import { splitDocuments } from './split.js';

/** Map keys from the root of a document. It ends at a list, since a patch may shift the items. */
export type Field = string[];

const IDENTITY = new Set(['apiVersion', 'kind', 'metadata.name', 'metadata.namespace']);
const ONLY_VARIABLES = /^(?:\$\{[^}]+\})+$/;

/** What a JSON patch or a strategic merge patch writes. Nothing, where its text cannot be read. */
export function fieldsOfPatch(text: string): Field[] {
  try {
    return splitDocuments(text).flatMap((document) => {
      const patch = readYaml(document.text);
      return Array.isArray(patch) ? patch.flatMap(fieldsOfOperation) : fieldsOfMerge(patch, []);
    });
  } catch (error) {
    if (error instanceof YamlError) return [];
    throw error;
  }
}

/** Of a replacement's `spec.contexts.[name=team].namespace`, where brackets also enclose a key with dots. */
export function fieldOfReplacement(fieldPath: string): Field {
  const steps = Array.from(fieldPath.matchAll(/\[([^\]]*)\]|[^.]+/g), ([step, enclosed]) => enclosed ?? step);
  return upToList(steps, /^(?:\d+|\*)$|=/);
}

/** Where a Flux variable decides whether a key is there at all: as its name, or as a whole value that may be empty. */
export function fieldsOfVariables(value: Json, above: Field = []): Field[] {
  if (!isJsonObject(value)) return typeof value === 'string' && ONLY_VARIABLES.test(value) ? [above] : [];
  if (Object.keys(value).some((key) => key.includes('${'))) return [above];
  return Object.entries(value).flatMap(([key, item]) => fieldsOfVariables(item, [...above, key]));
}

function fieldsOfOperation(operation: Json): Field[] {
  const op = givenAt(operation, 'op');
  const pointers = [op !== 'test' && givenAt(operation, 'path'), op === 'move' && givenAt(operation, 'from')];
  return pointers.flatMap((pointer) => {
    if (!pointer) return [];
    const steps = pointer.split('/').map((step) => step.replaceAll('~1', '/').replaceAll('~0', '~'));
    return [upToList(steps.slice(1), /^(?:\d+|-)$/)];
  });
}

function fieldsOfMerge(patch: Json, above: Field): Field[] {
  if (IDENTITY.has(above.join('.'))) return [];
  if (!isJsonObject(patch) || (patch.$patch ?? 'merge') !== 'merge') return above.length > 0 ? [above] : [];
  return Object.entries(patch).flatMap(([key, item]) => fieldsOfMerge(item, [...above, key]));
}

function upToList(steps: string[], position: RegExp): Field {
  const at = steps.findIndex((step) => position.test(step));
  return at < 0 ? steps : steps.slice(0, at);
}
