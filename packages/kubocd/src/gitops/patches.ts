import type { Json, JsonObject } from '@slipway/gotemplate';
import { givenAt, isJsonObject, jsonAt, listAt, textAt } from '../json.js';
import { regexOf } from '../regex.js';
import { type Field, fieldOfReplacement, fieldsOfPatch } from './altered-fields.js';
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
    givenAt(target, key),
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
        ? { path: givenAt(entry, 'path'), patch: givenAt(entry, 'patch') }
        : { path: entry, patch: entry.includes('\n') ? entry : undefined };
    const file = inline === undefined && named ? joinPath(path, '..', named) : undefined;
    if (file) patchFiles.push(file);
    const target = jsonAt(entry, 'target');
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
        kind: givenAt(patched, 'kind'),
        name: givenAt(patched, 'metadata', 'name'),
        needsObject: true,
      });
    }
  }
  for (const target of listAt(spec, 'replacements').flatMap((each) => listAt(each, 'targets'))) {
    const fields = listAt(target, 'fieldPaths')
      .filter((each) => typeof each === 'string')
      .map(fieldOfReplacement);
    patches.push(selectorOf(jsonAt(target, 'select'), `a replacement in ${path}`, fields));
  }
  for (const key of ['namePrefix', 'nameSuffix']) {
    if (givenAt(spec, key)) patches.push({ source: `${key} in ${path}`, fields: [] });
  }
  if (listAt(spec, 'transformers').length > 0) patches.push({ source: `a transformer in ${path}`, fields: [] });
  return { patches, patchFiles };
}

function isLiteral(pattern: string): boolean {
  return /^[\w-]*$/.test(pattern);
}

// Kustomize reads a target's kind, name and namespace as anchored regular expressions.
function matches(pattern: string | undefined, value: string | undefined): boolean {
  if (pattern === undefined || pattern === value) return true;
  return !isLiteral(pattern) && (regexOf(pattern)?.matches(value ?? '') ?? false);
}

// Only `key=value` terms can rule an object out; for the other forms, a needless notice beats a missing one.
function mayHaveLabels(selector: string | undefined, object: JsonObject): boolean {
  return (selector ?? '').split(',').every((term) => {
    const [, key, value] = /^\s*([\w./-]+)\s*==?\s*([\w.-]+)\s*$/.exec(term) ?? [];
    return key === undefined || givenAt(object, 'metadata', 'labels', key) === value;
  });
}

const byName = new WeakMap<Patch[], Map<string | undefined, Patch[]>>();

/** A kustomization may have a patch for each of its Releases, so those that spell out a name are looked up by it. */
function candidates(patches: Patch[], name: string): Patch[] {
  let index = byName.get(patches);
  if (!index) {
    byName.set(patches, (index = new Map()));
    for (const patch of patches) {
      const key = isLiteral(patch.name ?? '.*') ? patch.name : undefined;
      if (!index.get(key)?.push(patch)) index.set(key, [patch]);
    }
  }
  return [...(index.get(name) ?? []), ...(index.get(undefined) ?? [])];
}

export function patchesOn(object: JsonObject, namespace: string, syncs: { patches: Patch[] }[]): Patch[] {
  const name = textAt(object, 'metadata', 'name');
  return syncs
    .flatMap(({ patches }) => candidates(patches, name))
    .filter(
      (patch) =>
        matches(patch.kind, givenAt(object, 'kind')) &&
        matches(patch.name, name) &&
        [namespace, givenAt(object, 'metadata', 'namespace')].some((each) => matches(patch.namespace, each)) &&
        mayHaveLabels(patch.labelSelector, object),
    );
}
