import type { Json, JsonObject } from '@slipway/gotemplate';
import { RE2JS, RE2JSException } from 're2js';
import { isJsonObject } from '../json.js';
import { type Field, fieldOfReplacement, fieldsOfPatch } from './altered-fields.js';
import { listAt, textAt, valueAt } from './identity.js';
import { parseFile, type ParsedFile } from './parsed-file.js';
import { joinPath } from './paths.js';

/** Something in a Kustomization that changes objects after they are read. Absent selectors match all. */
export interface Patch {
  /** Such as "a patch in apps/kustomization.yaml". */
  source: string;
  /** What it writes, as far as that can be told. */
  fields: Field[];
  kind?: string;
  name?: string;
  namespace?: string;
  labelSelector?: string;
  /** A patch with no `target` names its object itself, and Kustomize fails if that object is gone. */
  needsObject?: boolean;
}

function selectorOf(target: Json | undefined, source: string, fields: Field[]): Patch {
  const [kind, name, namespace, labelSelector] = ['kind', 'name', 'namespace', 'labelSelector'].map((key) =>
    textAt(target, key),
  );
  return { source, fields, kind, name, namespace, labelSelector };
}

/** The patches of a kustomization.yaml or of a Flux Kustomization's spec, and the files that they are kept in. */
export function patchesOf(
  spec: JsonObject,
  path: string,
  files: ReadonlyMap<string, ParsedFile>,
): { patches: Patch[]; patchFiles: string[] } {
  const source = `a patch in ${path}`;
  const patches: Patch[] = [];
  const patchFiles: string[] = [];
  for (const entry of ['patches', 'patchesJson6902', 'patchesStrategicMerge'].flatMap((key) => listAt(spec, key))) {
    const { path: named, patch: inline } =
      typeof entry !== 'string'
        ? { path: textAt(entry, 'path'), patch: textAt(entry, 'patch') }
        : { path: entry, patch: entry.includes('\n') ? entry : undefined };
    const file = inline === undefined && named ? joinPath(path, '..', named) : undefined;
    if (file) patchFiles.push(file);
    const target = valueAt(entry, ['target']);
    if (isJsonObject(target)) {
      patches.push(selectorOf(target, source, fieldsOfPatch(inline ?? files.get(file ?? '')?.text ?? '')));
      continue;
    }
    const parsed = file ? files.get(file) : parseFile(inline ?? '');
    for (const { object, text, host } of parsed?.documents ?? []) {
      const patched = host?.object ?? object;
      patches.push({
        source,
        fields: fieldsOfPatch(text),
        kind: textAt(patched, 'kind'),
        name: textAt(patched, 'metadata', 'name'),
        needsObject: true,
      });
    }
  }
  for (const target of listAt(spec, 'replacements').flatMap((each) => listAt(each, 'targets'))) {
    const fields = listAt(target, 'fieldPaths')
      .filter((each) => typeof each === 'string')
      .map(fieldOfReplacement);
    patches.push(selectorOf(valueAt(target, ['select']), `a replacement in ${path}`, fields));
  }
  for (const key of ['namePrefix', 'nameSuffix']) {
    if (textAt(spec, key)) patches.push({ source: `${key} in ${path}`, fields: [] });
  }
  if (listAt(spec, 'transformers').length > 0) patches.push({ source: `a transformer in ${path}`, fields: [] });
  return { patches, patchFiles };
}

// Kustomize reads a target's kind, name and namespace as anchored regular expressions.
function matches(pattern: string | undefined, value: string | undefined): boolean {
  if (pattern === undefined || pattern === value) return true;
  if (/^[\w-]*$/.test(pattern)) return false;
  try {
    return RE2JS.matches(pattern, value ?? '');
  } catch (error) {
    if (error instanceof RE2JSException) return false;
    throw error;
  }
}

// Only `key=value` terms can rule an object out; for the other forms, a needless notice beats a missing one.
function mayHaveLabels(selector: string | undefined, object: JsonObject): boolean {
  return (selector ?? '').split(',').every((term) => {
    const [, key, value] = /^\s*([\w./-]+)\s*==?\s*([\w.-]+)\s*$/.exec(term) ?? [];
    return key === undefined || textAt(object, 'metadata', 'labels', key) === value;
  });
}

export function patchApplies(patch: Patch, object: JsonObject, namespace: string): boolean {
  return (
    matches(patch.kind, textAt(object, 'kind')) &&
    matches(patch.name, textAt(object, 'metadata', 'name')) &&
    [namespace, textAt(object, 'metadata', 'namespace')].some((each) => matches(patch.namespace, each)) &&
    mayHaveLabels(patch.labelSelector, object)
  );
}
