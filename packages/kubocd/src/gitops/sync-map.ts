import type { JsonObject } from '@slipway/gotemplate';
import { givenAt, listAt } from '../json.js';
import type { FileProblem, TreeLayout } from './document.js';
import { type FluxKustomization, fluxKustomizations } from './flux.js';
import type { ParsedFile } from './parsed-file.js';
import { type Patch, patchesOf } from './patches.js';
import { folderOf, foldersAbove, isKustomizationFile, isWithin, isYamlFile, joinPath } from './paths.js';
import { splitDocuments } from './split.js';

/** What the Kustomizations that lead to a file do to its objects. */
export interface Sync {
  namespace?: string;
  patches: Patch[];
  /** Whether Flux fills in `${VARIABLES}`; unknown where its Kustomization is not under the cluster's path. */
  substitutes?: boolean;
}

/** A folder in which a new file gets synced: by listing it in `kustomization`, or else just by being there. */
export interface SyncedFolder {
  sync: Sync;
  kustomization?: string;
}

interface Folder {
  files: string[];
  folders: string[];
  kustomization?: string;
}

const REMOTE = /^(?:[a-z+]+:|git@|github\.com\/)/;

/** Follows Flux and Kustomize through a cluster's files, to learn which of them reach the cluster, and how. */
export class SyncMap {
  /** The folders that are synced. */
  readonly roots: string[] = [];

  /** The folders that a Flux Kustomization names. */
  readonly fluxRoots = new Set<string>();
  readonly folders = new Map<string, SyncedFolder>();
  /** Files that only amend another document. */
  readonly patchFiles = new Set<string>();
  readonly problems: FileProblem[] = [];
  /** How files are synced that a kustomization names, and how all files are in a folder that has none. */
  private readonly syncs = new Map<string, Sync[]>();
  private readonly listing = new Map<string, Folder>();
  private readonly visiting = new Set<string>();
  private visits = 0;

  constructor(
    private readonly layout: TreeLayout,
    private readonly parsed: ReadonlyMap<string, ParsedFile>,
  ) {
    for (const file of parsed.keys()) this.list(file);
    const flux = fluxKustomizations(parsed, layout.path);
    const configured = (layout.roots ?? []).map((root) => joinPath(layout.path, root));
    const bootstrap = flux.filter(({ file, folder }) => isWithin(file, folder));
    const known = [...bootstrap, ...flux.filter(({ folder }) => configured.includes(folder))];
    const started = bootstrap.length > 0 || configured.length > 0 ? known : flux;

    for (const folder of configured.length + flux.length > 0 ? configured : [layout.path]) {
      if (!started.some((each) => each.folder === folder)) this.syncRoot(folder, { patches: [] });
    }
    // A Flux Kustomization counts once its own file is synced, so one in a parked folder does not.
    const waiting = new Set(flux);
    for (
      let next = [...new Set(started)];
      next.length > 0;
      next = [...waiting].filter(({ file }) => this.syncsOf(file).length > 0)
    ) {
      for (const each of next) waiting.delete(each);
      for (const each of next) this.syncFlux(each);
    }
    // Whatever applies these Kustomizations is not in Git here, and is taken to apply the files beside them too.
    if (started === flux) {
      const beside = flux.flatMap(({ file }) => this.listing.get(folderOf(file))?.files ?? []);
      for (const file of beside) if (this.syncsOf(file).length === 0) this.add(file, { patches: [] });
    }
  }

  /** None for a parked file. It may be one that was added later. */
  syncsOf(file: string): Sync[] {
    let folder = folderOf(file);
    while (folder !== '' && !this.listing.has(folder) && !this.syncs.has(folder)) folder = folderOf(folder);
    return [...(this.syncs.get(file) ?? []), ...(this.syncs.get(folder) ?? [])];
  }

  /** Whether this map still holds once a file is changed or added. */
  isUnaffectedBy(path: string, before: ParsedFile | undefined, after: ParsedFile): boolean {
    const isPlain = [before ?? after, after].every(
      ({ directions, problems }) => directions.length + problems.length === 0,
    );
    if (!isPlain || isKustomizationFile(path) || this.patchFiles.has(path)) return false;
    const folder = this.folderFor(path);
    return before !== undefined || (folder !== undefined && !folder.kustomization && this.problems.length === 0);
  }

  /** The synced folder that a file at this path would belong to, if any. */
  folderFor(file: string): SyncedFolder | undefined {
    for (const folder of foldersAbove(file)) {
      const synced = this.folders.get(folder);
      if (synced) return synced;
      // A kustomization that nothing refers to fences its folder off.
      if (this.listing.get(folder)?.kustomization) return undefined;
    }
    return undefined;
  }

  /** The kustomizations, synced or not, that name this file. */
  kustomizationsListing(file: string): string[] {
    return [...this.listing].flatMap(([folder, { kustomization }]) =>
      kustomization && this.resourcesOf(kustomization).some((each) => joinPath(folder, each) === file)
        ? kustomization
        : [],
    );
  }

  private list(file: string): void {
    const folder = this.folder(folderOf(file));
    if (isKustomizationFile(file)) folder.kustomization ??= file;
    else if (isYamlFile(file)) folder.files.push(file);
  }

  private folder(path: string): Folder {
    let folder = this.listing.get(path);
    if (!folder) {
      this.listing.set(path, (folder = { files: [], folders: [] }));
      if (path !== '') this.folder(folderOf(path)).folders.push(path);
    }
    return folder;
  }

  private syncFlux({ file, folder, spec }: FluxKustomization): void {
    this.fluxRoots.add(folder);
    const sync = this.amended({ patches: [], substitutes: Boolean(spec.postBuild) }, spec, file);
    this.syncRoot(folder, this.withComponents({ ...sync, namespace: givenAt(spec, 'targetNamespace') }, spec, folder));
  }

  private syncRoot(folder: string, sync: Sync): void {
    if (!this.roots.includes(folder)) this.roots.push(folder);
    this.syncFolder(folder, sync);
  }

  private add(path: string, sync: Sync): void {
    if (!this.syncs.get(path)?.push(sync)) this.syncs.set(path, [sync]);
  }

  private syncFolder(path: string, inherited: Sync): void {
    const kustomization = this.listing.get(path)?.kustomization;
    if (kustomization) return this.syncKustomization(kustomization, inherited);
    if (!this.folders.has(path)) this.folders.set(path, { sync: inherited });
    this.syncContents(path, inherited);
  }

  private syncContents(path: string, sync: Sync): void {
    this.add(path, sync);
    for (const folder of this.listing.get(path)?.folders ?? []) this.syncFolder(folder, sync);
  }

  private syncKustomization(file: string, inherited: Sync): void {
    // Kustomizations that each name the next one twice would double the walk at every step.
    if (this.visiting.has(file) || this.visits++ > 100 * this.listing.size) {
      if (!this.problems.some((problem) => problem.file === file)) {
        this.problems.push({ file, message: 'Its resources lead back to it, or to the same folders over and over.' });
      }
      return;
    }
    const folder = folderOf(file);
    const spec = this.specOf(file);
    const sync = this.withComponents(this.amended(inherited, spec, file), spec, folder);
    if (!this.folders.has(folder)) this.folders.set(folder, { sync, kustomization: file });

    this.visiting.add(file);
    // A broken kustomization must not make the Releases beside it look parked.
    if (this.isBroken(file)) this.syncContents(folder, sync);
    else for (const resource of this.resourcesOf(file)) this.syncResource(file, resource, sync);
    this.visiting.delete(file);
  }

  private isBroken(kustomization: string): boolean {
    const { text = '', directions = [], problems = [] } = this.parsed.get(kustomization) ?? {};
    if (problems.length > 0) return true;
    if (directions.length > 0 || splitDocuments(text).length === 0) return false;
    this.problems.push({ file: kustomization, message: 'It must be a map, whose kind is Kustomization or Component.' });
    return true;
  }

  private syncResource(file: string, resource: string, sync: Sync): void {
    if (REMOTE.test(resource) || resource.endsWith('.json')) return;
    const path = joinPath(folderOf(file), resource);
    if (!isWithin(path, this.layout.path)) {
      this.problems.push({
        file,
        message: `${resource} is outside the cluster's path, so what it holds is not shown.`,
      });
    } else if (this.parsed.has(path)) this.add(path, sync);
    else if (this.listing.has(path)) this.syncFolder(path, sync);
    else this.problems.push({ file, message: `It lists ${resource}, which does not exist, so Flux cannot build it.` });
  }

  private specOf(kustomization: string): JsonObject {
    return this.parsed.get(kustomization)?.directions[0] ?? {};
  }

  private resourcesOf(kustomization: string): string[] {
    const spec = this.specOf(kustomization);
    return ['resources', 'bases', 'components']
      .flatMap((key) => listAt(spec, key))
      .filter((each) => typeof each === 'string');
  }

  /** The outermost `namespace` is applied last, so it wins. */
  private amended(inherited: Sync, spec: JsonObject, file: string): Sync {
    const { patches, patchFiles } = patchesOf(spec, file, this.parsed);
    for (const each of patchFiles) this.patchFiles.add(each);
    const namespace = inherited.namespace ?? givenAt(spec, 'namespace');
    return { ...inherited, namespace, patches: [...inherited.patches, ...patches] };
  }

  /** A component's patches act on the resources of the kustomization that names it. */
  private withComponents(sync: Sync, spec: JsonObject, folder: string): Sync {
    return listAt(spec, 'components').reduce((result: Sync, name) => {
      if (typeof name !== 'string') return result;
      const file = this.listing.get(joinPath(folder, name))?.kustomization;
      if (file) return this.amended(result, this.specOf(file), file);
      return { ...result, patches: [...result.patches, { source: `the component ${name}`, fields: [] }] };
    }, sync);
  }
}
