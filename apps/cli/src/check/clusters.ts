import { posix } from 'node:path';
import { GitopsTree, isWithin, joinPath, type ParsedFile } from '@slipway/kubocd/gitops';
import type { YamlFolder } from './yaml-folder.js';

type Files = [path: string, file: ParsedFile][];

/** What each cluster syncs, by the cluster's folder. It may sync files that lie outside every cluster's folder. */
export function clustersIn({ path, files }: YamlFolder): Map<string, GitopsTree> {
  const bootstrapped = [...files.values()].some((file) => bootstrapsIn(file).length > 0);
  const folders = clusterFolders(path, [...files], bootstrapped ? bootstrapsIn : configsIn) ?? [path];
  const ownerOf = (file: string): string | undefined => folders.find((folder) => isWithin(file, folder));
  const owned = [...files].map(([file, parsed]) => ({ file, parsed, owner: ownerOf(file) }));
  return new Map(
    folders.map((folder) => {
      const visible = owned.filter(({ owner }) => owner === folder || owner === undefined);
      const followsFlux = visible.some(({ owner, parsed }) => owner === folder && fluxNamesIn(parsed).length > 0);
      const roots = followsFlux || folder === path ? undefined : [posix.relative(`/${path}`, `/${folder}`)];
      return [folder, GitopsTree.of({ path, roots }, new Map(visible.map(({ file, parsed }) => [file, parsed])))];
    }),
  );
}

/**
 * A cluster has one Flux bootstrap, and one Config of a name, so subfolders that each have such a mark are
 * different clusters. So are those of a folder named `clusters`. Undefined where all is one cluster.
 */
function clusterFolders(folder: string, files: Files, marksOf: (file: ParsedFile) => string[]): string[] | undefined {
  const children = new Map<string, Files>();
  for (const entry of files) {
    const [child = '', ...below] = entry[0].slice(folder === '' ? 0 : folder.length + 1).split('/');
    const path = joinPath(folder, child);
    if (below.length > 0 && !children.get(path)?.push(entry)) children.set(path, [entry]);
  }
  const parts = [...children].map(([path, inside]) => ({
    path,
    marks: new Set(inside.flatMap(([, file]) => marksOf(file))),
    nested: clusterFolders(path, inside, marksOf),
  }));
  const marks = parts.flatMap((part) => [...part.marks]);
  const isNamed = posix.basename(folder) === 'clusters' && parts.length > 1;
  if (!isNamed && new Set(marks).size === marks.length && !parts.some(({ nested }) => nested)) return undefined;
  // Beside clusters, a folder without a mark of its own is one that they share.
  return parts.flatMap(({ path, marks: own, nested }) => {
    const isCluster = own.size > 0 || (isNamed && path !== joinPath(folder, 'base'));
    return nested ?? (isCluster ? path : []);
  });
}

function bootstrapsIn(file: ParsedFile): string[] {
  return fluxNamesIn(file).includes('flux-system') ? ['flux-system'] : [];
}

function configsIn({ documents }: ParsedFile): string[] {
  return documents.filter(({ kind }) => kind === 'Config').map(({ name }) => name);
}

function fluxNamesIn({ directions }: ParsedFile): (string | undefined)[] {
  const objects = directions as { apiVersion?: unknown; metadata?: { name?: string } }[];
  return objects
    .filter(({ apiVersion }) => typeof apiVersion === 'string' && apiVersion.startsWith('kustomize.toolkit.fluxcd.io/'))
    .map(({ metadata }) => metadata?.name);
}
