import type { JsonObject } from '@slipway/gotemplate';
import { givenAt } from '../json.js';
import { type DocumentRef, EditRefused, type GitDocument, labelOf, type TreeLayout } from './document.js';
import type { Identity } from './identity.js';
import { baseName, folderOf, foldersAbove, isKustomizationFile, isWithin, isYamlFile, joinPath } from './paths.js';
import { namespaceUnder } from './placed-documents.js';
import type { SyncMap } from './sync-map.js';

export const PATTERN_FIELDS = ['kind', 'namespace', 'targetNamespace', 'name'] as const;

const KUBERNETES_NAME = /^[a-z0-9](?:[a-z0-9.-]{0,251}[a-z0-9])?$/;

export interface NewDocument extends DocumentRef, Identity {
  object: JsonObject;
}

interface Surroundings {
  layout: TreeLayout;
  syncMap: SyncMap;
  documents: readonly GitDocument[];
}

/** Where a new document goes: by the cluster's pattern, or else near its like. The file will be synced as it is. */
export function pathForNew(document: NewDocument, surroundings: Surroundings): string {
  const { layout, syncMap } = surroundings;
  const { pattern } = layout;
  const candidates =
    pattern && (document.kind === 'Release' || pattern.includes('{kind}'))
      ? [joinPath(layout.path, filled(pattern, document))]
      : usualPaths(document, surroundings);
  const found = candidates.find((path) => !obstacleTo(path, document, surroundings));
  if (found) return isKustomizationFile(found) ? found.replace(/\.ya?ml$/, `-${document.kind.toLowerCase()}$&`) : found;
  const [first = joinPath(syncMap.roots[0] ?? layout.path)] = candidates;
  throw new EditRefused(
    `${labelOf(document)} would go in ${first}, ${obstacleTo(first, document, surroundings)}.`,
    document,
  );
}

function filled(pattern: string, document: NewDocument): string {
  const namespace = document.namespace || document.name;
  const fields: Record<string, string> = {
    kind: document.kind.toLowerCase(),
    namespace,
    targetNamespace: givenAt(document.object, 'spec', 'targetNamespace') ?? namespace,
    name: document.name,
  };
  return pattern.replace(/\{(\w+)\}/g, (_, field: string) => {
    const value = fields[field] ?? '';
    if (KUBERNETES_NAME.test(value)) return value;
    throw new EditRefused(
      `The ${field} ${JSON.stringify(value)} must be lower-case letters, digits, "-" and ".".`,
      document,
    );
  });
}

function obstacleTo(path: string, document: NewDocument, { layout, syncMap }: Surroundings): string | undefined {
  if (!isWithin(path, layout.path) || !isYamlFile(path)) return "which is not a YAML file under the cluster's path";
  const folder = syncMap.folderFor(path);
  if (!folder)
    return `which no Kustomization syncs. Set the cluster's git.pattern to a place in ${syncMap.roots.join(' or ')}`;
  // Kustomize's `namespace` also renames a Namespace.
  const [wanted, given] =
    document.kind === 'Namespace'
      ? [document.name, folder.sync.namespace ?? document.name]
      : [document.namespace, namespaceUnder(folder.sync, document)];
  return wanted === given ? undefined : `where it would be put in the namespace ${given}`;
}

function usualPaths(document: NewDocument, { syncMap, documents }: Surroundings): string[] {
  const live = documents.filter(
    ({ parked, notices }) => !parked && !notices.some(({ code }) => code === 'helm-values'),
  );
  const alike = live.filter(({ kind }) => kind === document.kind);
  // Flux's bootstrap folder is applied before KuboCD's CRDs exist, so folders that have Releases come first.
  const counts = new Map<string, number>();
  for (const { kind, file } of syncMap.roots.length > 1 ? live : []) {
    for (const folder of kind === 'Release' ? foldersAbove(file) : [])
      counts.set(folder, (counts.get(folder) ?? 0) + 1);
  }
  const weight = (root: string): number =>
    (counts.get(root) ?? 0) + (syncMap.folders.has(joinPath(root, 'flux-system')) ? 0 : 0.5);
  const roots = syncMap.roots.toSorted((a, b) => weight(b) - weight(a));

  const isRelease = document.kind === 'Release';
  const flat = filled(isRelease ? '{name}.yaml' : '{kind}-{name}.yaml', document);
  const ownFolders = [...syncMap.folders].filter(
    ([, { sync }]) => sync.namespace === (document.namespace || document.name),
  );
  const nested = filled(isRelease ? '{namespace}/{name}.yaml' : '{kind}s/{name}.yaml', document);
  return [
    ...besideTheirLike(document, alike).filter(
      (path) => ownFolders.length === 0 || ownFolders.some(([folder]) => isWithin(path, folder)),
    ),
    ...ownFolders.map(([folder]) => joinPath(folder, flat)),
    ...roots.map((root) => joinPath(root, nested)),
  ];
}

/** Follows the habit of the documents that are there: one folder for all, or one for each namespace. */
function besideTheirLike(document: NewDocument, alike: GitDocument[]): string[] {
  const [first] = alike;
  if (!first) return [];
  const shared = foldersAbove(first.file).find((folder) => alike.every(({ file }) => isWithin(file, folder))) ?? '';
  const habits = {
    '{namespace}': (each: GitDocument) => each.namespace,
    '{targetNamespace}': (each: GitDocument) => givenAt(each.object, 'spec', 'targetNamespace') ?? each.namespace,
  };
  for (const [field, nameOf] of Object.entries(habits)) {
    const following = alike.filter((each) => baseName(folderOf(each.file)) === nameOf(each));
    const [sample] = following;
    if (sample && following.length * 2 > alike.length) {
      return [joinPath(sample.file, '../..', filled(`${field}/{name}.yaml`, document))];
    }
  }
  const isFlat = alike.some(({ file }) => folderOf(file) === shared);
  return [
    joinPath(shared, filled(isFlat || !document.namespace ? '{name}.yaml' : '{namespace}/{name}.yaml', document)),
  ];
}
