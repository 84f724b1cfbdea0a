import { sameValue } from '../../editing/index.js';
import {
  formatPath,
  isJsonObject,
  jsonAt,
  listAt,
  mapAt,
  ownValue,
  textAt,
  type Json,
  type JsonObject,
  type Path,
} from '../../json.js';
import { refusal, type Observation } from '../finding.js';
import { matchesAny } from '../patterns.js';
import { isProtected, type Draft, type ReleaseEdit } from '../release/side.js';

const OPEN_IN_SPEC = [
  'description',
  'parameters',
  'contexts',
  'targetNamespace',
  'createNamespace',
  'skipDefaultContext',
  'dependencies',
  'suspended',
];
const OPEN_IN_PACKAGE = ['repository', 'tag', 'interval', 'timeout'];
const OPEN_IN_OVERRIDE = ['module', 'timeout', 'interval', 'onFailureStrategy'];

/** The keys of `spec` under which a specPatch can be, or none for the whole of it. */
const HOLD_PATCHES = new Set([undefined, 'moduleOverrides', 'specPatchByModule']);

/** A Release is a way to Flux's wide rights, so all but a short list of its fields is closed to developers. */
export function checkDeveloperFields(edit: ReleaseEdit<Draft>): Observation[] {
  const { before, after, actor } = edit;
  if (actor.role === 'platform' || !after) return [];
  const changed = differences(before ? closedPartOf(before.document.object) : {}, closedPartOf(after.document.object));
  const findings = changed.map((path) => {
    const remedy = jsonAt(before?.document.object, ...path) === undefined ? 'Leave it as it was' : 'Put it back';
    const message = `Only a platform engineer can change ${formatPath(path)}. ${remedy}, or ask one.`;
    return refusal('field-forbidden', message, path);
  });
  if (before) findings.push(...checkPatchedPackage(before, after, edit.alteredFields));
  if (isProtected(before) && !isProtected(after) && after.release.spec.protected === before?.release.spec.protected) {
    const message = 'The new Package is not protected, and only a platform engineer can lift protection.';
    findings.push(refusal('field-forbidden', message, ['spec', 'package']));
  }
  return [...findings, ...checkContextsReadable(edit, after)];
}

function without(object: JsonObject, keys: string[]): JsonObject {
  return Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));
}

function closedPartOf(object: JsonObject): JsonObject {
  const overrides = listAt(object, 'spec', 'moduleOverrides')
    .map((override) => ({ module: textAt(override, 'module'), closed: without(mapAt(override), OPEN_IN_OVERRIDE) }))
    .filter(({ closed }) => Object.keys(closed).length > 0)
    .sort((a, b) => a.module.localeCompare(b.module));
  return {
    ...without(object, ['apiVersion', 'kind']),
    metadata: without(mapAt(object, 'metadata'), ['name', 'namespace']),
    spec: {
      ...without(mapAt(object, 'spec'), OPEN_IN_SPEC),
      package: without(mapAt(object, 'spec', 'package'), OPEN_IN_PACKAGE),
      moduleOverrides: overrides.length > 0 ? overrides : null,
    },
  };
}

const CONTAINERS = new Set(['', 'metadata', 'metadata.labels', 'metadata.annotations', 'spec', 'spec.package']);

/** It names no key inside a closed field, as those can be secret. Kubernetes drops a null field. */
function differences(before: Json | undefined, after: Json | undefined, path: Path = []): Path[] {
  if (!CONTAINERS.has(path.join('.')) || [before, after].some((each) => each != null && !isJsonObject(each))) {
    return sameValue(before ?? null, after ?? null) ? [] : [path];
  }
  const keys = new Set([...Object.keys(mapAt(before)), ...Object.keys(mapAt(after))]);
  return [...keys].flatMap((key) => differences(jsonAt(before, key), jsonAt(after, key), [...path, key]));
}

/** A patch can lend a chart rights that were meant for it alone, so no other chart may come to stand under it. */
function checkPatchedPackage(before: Draft, after: Draft, alteredFields: string[][] = []): Observation[] {
  const isPatchedOnTheWay = alteredFields.some(([root = 'spec', key]) => root === 'spec' && HOLD_PATCHES.has(key));
  const patched = patchedModules(before);
  if (patched.length === 0 && !isPatchedOnTheWay) return [];
  if (before.release.spec.package.repository !== after.release.spec.package.repository) {
    const message = 'This Release has a specPatch, so only a platform engineer can give it another Package.';
    return [refusal('field-forbidden', message, ['spec', 'package', 'repository'])];
  }
  // A version that is not at hand has a refusal of its own.
  if (!before.package || !after.package) return [];
  const [from, to] = [before.package.charts, after.package.charts];
  const modules = isPatchedOnTheWay ? Object.keys({ ...from, ...to }) : patched;
  const swapped = modules.filter((module) => ownValue(from, module)?.name !== ownValue(to, module)?.name);
  return swapped.map((module) => {
    const message = `The specPatch of module ${module} would not apply to the same chart in this version, so only a platform engineer can move to it.`;
    return refusal('field-forbidden', message, ['spec', 'package', 'tag']);
  });
}

function patchedModules({ release: { spec } }: Draft): string[] {
  const patches = [
    ...(spec.moduleOverrides ?? []).map(({ module, specPatch }) => [module, specPatch] as const),
    ...Object.entries(spec.specPatchByModule ?? {}),
  ];
  return patches.flatMap(([module, patch]) => (Object.keys(patch ?? {}).length > 0 ? module : []));
}

export function contextsListedBy(draft: Draft | undefined): string[] {
  const { metadata, spec } = draft?.release ?? {};
  return (spec?.contexts ?? []).map(({ namespace, name }) => `${namespace || metadata?.namespace}/${name}`);
}

function checkContextsReadable({ before, actor }: ReleaseEdit<Draft>, after: Draft): Observation[] {
  const had = new Set(contextsListedBy(before));
  return contextsListedBy(after).flatMap((context, index) => {
    if (had.has(context) || matchesAny(actor.contexts, context)) return [];
    const message = `The Context ${context} does not exist, or you cannot read it. Choose another.`;
    return refusal('context-forbidden', message, ['spec', 'contexts', index]);
  });
}
