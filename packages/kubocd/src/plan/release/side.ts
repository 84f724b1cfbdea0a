import {
  previewRelease,
  type ClusterSettings,
  type Failure,
  type JsonObject,
  type LoadedPackage,
  type ModulePreview,
  type Preview,
  type PreviewInput,
  type Release,
} from '../../index.js';
import type { Document } from '../document.js';
import type { Actor, ClusterFacts, Curation, PackageChoice } from '../input.js';
import type { EditRules } from '../secrets/rules.js';
import { objectsOf, type RenderedObject } from './objects.js';

/** A Release before or after an edit, as written. Everything in it is in clear. */
export interface Draft {
  document: Document;
  release: Release;
  settings: ClusterSettings;
  package?: LoadedPackage;
  /** Why there is no `package`. */
  unavailable?: string;
  curation: Curation;
}

/** A draft with what it renders. */
export interface Side extends Draft {
  /** For rendering it again with something changed. */
  input?: PreviewInput;
  preview?: Preview;
  failure?: Failure;
  /** The enabled ones. */
  modules: ModulePreview[];
  objects: RenderedObject[];
  /** What its charts passed to `tpl`. */
  tplTexts: string[];
}

export interface RenderedSide extends Side {
  package: LoadedPackage;
  input: PreviewInput;
  preview: Preview;
}

/** What the checks look at. No `before` creates the Release and no `after` deletes it. */
export interface ReleaseEdit<Stage extends Draft = Side> {
  before?: Stage;
  after?: Stage;
  cluster: ClusterFacts;
  actor: Actor;
  alteredFields?: string[][];
  rules: EditRules;
}

export function draftOf(document: Document, release: Release, choice: PackageChoice, settings: ClusterSettings): Draft {
  if ('unavailable' in choice) return { document, release, settings, unavailable: choice.unavailable, curation: {} };
  return { document, release, settings, package: choice.loaded, curation: choice.curation ?? {} };
}

export function renderSide(
  draft: Draft,
  cluster: ClusterFacts,
  isUpgrade: boolean | string[],
  skipValidation = false,
): Side {
  const side: Side = { ...draft, failure: undefined, modules: [], objects: [], tplTexts: [] };
  if (!draft.package) return side;
  const { release, settings } = draft;
  const capabilities = { kubeVersion: cluster.kubeVersion, apiVersions: cluster.apiVersions };
  const input = { release, package: draft.package, settings, capabilities, isUpgrade, skipValidation };
  const result = previewRelease({ ...input, onTpl: (text) => side.tplTexts.push(text) });
  if (!result.ok) return { ...side, input, failure: result.error };
  const { preview } = result;
  // At an upgrade, charts insist on finding the Secrets of their first install, and `lookup` finds nothing here.
  const stopped = preview.modules.filter((module) => module.error && looksUp(preview, module.name));
  const installed = preview.modules
    .map(({ name }) => name)
    .filter((name) => isUpgrade === true || (isUpgrade && isUpgrade.includes(name)));
  const others = installed.filter((name) => !stopped.some((module) => module.name === name));
  if (others.length < installed.length) return renderSide(draft, cluster, others, skipValidation);
  const modules = preview.modules.filter(({ enabled }) => enabled);
  return { ...side, input, preview, modules, objects: objectsOf(preview, cluster) };
}

/** Where only a schema stops a Release, what its templates make of it is the best guess at what still runs. */
export function despiteSchemas(side: Side, cluster: ClusterFacts): Side {
  return side.failure?.problems ? renderSide(side, cluster, true, true) : side;
}

export function looksUp({ notices }: Preview, module: string | undefined): boolean {
  return notices.some((notice) => notice.module === module && notice.kinds?.includes('lookup'));
}

export function isRendered(side: Side | undefined): side is RenderedSide {
  return side?.preview !== undefined;
}

/** Whether all that a module deploys is known. */
export function hasManifests(side: Side, module: ModulePreview): boolean {
  return !module.error && side.package?.charts[module.name] !== undefined;
}

export function isComplete(side: Side): boolean {
  return isRendered(side) && side.modules.every((module) => hasManifests(side, module));
}

/** Input that renders a side again with other resolved parameters, which need not be valid. */
export function withParameters(side: RenderedSide, parameters: JsonObject): PreviewInput {
  return { ...side.input, skipValidation: true, substitute: { parameters: () => parameters } };
}

export function isProtected(draft: Draft | undefined): boolean {
  return draft?.release.spec.protected ?? draft?.package?.definition.protected ?? false;
}

export function changesPackage({ before, after }: ReleaseEdit<Draft>): boolean {
  const [from, to] = [before?.release.spec.package, after?.release.spec.package];
  return from?.repository !== to?.repository || from?.tag !== to?.tag;
}
