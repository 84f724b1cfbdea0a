import type { JsonObject } from '@slipway/gotemplate';
import { givenAt, isJsonObject, textAt } from '../json.js';
import type { ParsedFile } from './parsed-file.js';
import { isWithin, joinPath } from './paths.js';

export interface FluxKustomization {
  file: string;
  /** The folder that it syncs, cut down to the cluster's path. */
  folder: string;
  spec: JsonObject;
}

function repositoryName(url: string): string {
  return url
    .toLowerCase()
    .replace(/(?:\.git)?\/*$/, '')
    .split(/[/:]/)
    .slice(-2)
    .join('/');
}

/** The Flux Kustomizations under a cluster's path that sync a part of that path from this repository. */
export function fluxKustomizations(files: ReadonlyMap<string, ParsedFile>, path: string): FluxKustomization[] {
  const objects: { file: string; object: JsonObject }[] = [];
  const sources = new Map<string | undefined, string>();
  for (const [file, { directions }] of files) {
    for (const object of directions) {
      const url = object.kind === 'GitRepository' && givenAt(object, 'spec', 'url');
      if (url) sources.set(givenAt(object, 'metadata', 'name'), repositoryName(url));
      if (givenAt(object, 'apiVersion')?.startsWith('kustomize.toolkit.fluxcd.io/')) objects.push({ file, object });
    }
  }

  const own = sources.get('flux-system');
  return objects.flatMap(({ file, object: { spec } }) => {
    if (!isJsonObject(spec) || (givenAt(spec, 'sourceRef', 'kind') ?? 'GitRepository') !== 'GitRepository') return [];
    const folder = joinPath(textAt(spec, 'path'));
    const sourceName = givenAt(spec, 'sourceRef', 'name');
    const source = sources.get(sourceName);
    // Where the URLs are not in Git, a folder of this cluster is the best sign that this repository is meant.
    const isOurs =
      sourceName === 'flux-system' ||
      (own && source
        ? own === source
        : folder !== '' && isWithin(folder, path) && (path !== '' || holdsFiles(files, folder)));
    if (!isOurs) return [];
    if (isWithin(folder, path)) return { file, folder, spec };
    return isWithin(path, folder) ? { file, folder: path, spec } : [];
  });
}

function holdsFiles(files: ReadonlyMap<string, ParsedFile>, folder: string): boolean {
  return [...files.keys()].some((file) => isWithin(file, folder));
}
