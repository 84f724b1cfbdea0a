import type { ClusterConfig, ExplainedContext, UsedSettings } from './cluster/types.js';
import type { SchemaProblem } from './failure.js';
import type { Json, JsonObject } from './json.js';
import type { ClusterSettings, ConfigObject, ContextObject, PackageRedirect, Release } from './objects/types.js';
import type { LoadedPackage, PackageDefinition, PackedDefinition } from './package/types.js';
import type { PreviewInput, PreviewResult, RenderedRelease, RenderInput } from './render/types.js';

export type * from './cluster/types.js';
export * from './failure.js';
export * from './json.js';
export type * from './objects/types.js';
export type * from './package/types.js';
export type * from './render/types.js';

function pending(): never {
  throw new Error('Rendering is not implemented yet');
}

export const parseRelease: (text: string) => Release = pending;
export const parseContext: (text: string) => ContextObject = pending;
export const readRelease: (object: unknown) => Release = pending;
export const readContext: (object: unknown) => ContextObject = pending;
export const readConfig: (object: unknown) => ConfigObject = pending;
export const readSettings: (objects: readonly unknown[], controllerNamespace?: string) => ClusterSettings = pending;
export const targetNamespaceOf: (release: Release) => string = pending;

export const parsePackage: (text: string) => PackageDefinition = pending;
export const readPackageConfig: (config: Json) => PackageDefinition = pending;
export const preparePackage: (
  text: string,
  variables: Readonly<Record<string, string | undefined>>,
) => PackedDefinition = pending;
export const loadPackage: (layer: Uint8Array) => LoadedPackage = pending;
export const withoutCharts: (definition: PackageDefinition) => LoadedPackage = pending;

export const formSchema: (schema: JsonObject) => JsonObject = pending;
export const schemaDefaults: (schema: JsonObject | undefined) => JsonObject = pending;
export const validateAgainst: (schema: JsonObject, value: Json) => SchemaProblem[] = pending;

export const resolveConfig: (settings: ClusterSettings) => ClusterConfig = pending;
export const redirectPackage: (
  source: { repository: string; tag: string },
  redirects: readonly PackageRedirect[],
) => { repository: string; tag: string; redirect?: PackageRedirect } = pending;
export const settingsUsedBy: (release: Release, settings: ClusterSettings) => UsedSettings = pending;
export const explainContext: (
  release: Release,
  settings: ClusterSettings,
  definition?: PackageDefinition,
) => ExplainedContext = pending;
export const explainContextObject: (context: ContextObject, settings: ClusterSettings) => ExplainedContext = pending;

export const parametersTemplateText: (release: Release) => string = pending;
export const helmReleaseNameOf: (release: string, module: string) => string = pending;
export const renderRelease: (input: RenderInput) => RenderedRelease = pending;
export const fluxObjectsOf: (input: RenderInput, rendered: RenderedRelease) => JsonObject[] = pending;
export const previewRelease: (input: PreviewInput) => PreviewResult = pending;
