import type { Capabilities, Manifest } from '@slipway/helm';
import type { Failure, Notice } from '../failure.js';
import type { JsonObject } from '../json.js';
import type { ClusterSettings, Release } from '../objects/types.js';
import type { ChartReference, LoadedPackage } from '../package/types.js';

export interface RenderInput {
  release: Release;
  package: LoadedPackage;
  settings: ClusterSettings;
  /** Each function gets the resolved values once they are validated, and returns what templates see instead. */
  substitute?: {
    context?: (context: JsonObject) => JsonObject;
    parameters?: (parameters: JsonObject) => JsonObject;
  };
  /** For input that holds stand-ins, which need not match the Package's schemas. */
  skipValidation?: boolean;
}

export interface RenderedModule {
  name: string;
  enabled: boolean;
  helmReleaseName: string;
  /** As the Package renders it. Patches can change it: `helmReleaseSpec` has the last word. */
  targetNamespace: string;
  values: JsonObject;
  specPatch: JsonObject;
  /** Module names. */
  dependsOn: string[];
  timeout: string;
  interval: string;
  chart?: ChartReference;
  /** If enabled: the HelmRelease's whole spec after strategies and patches, `chart` and `values` included. */
  helmReleaseSpec?: JsonObject;
}

export interface RenderedRelease {
  /** The Contexts used, in order, as `namespace:name`, without their parents. */
  contexts: string[];
  context: JsonObject;
  parameters: JsonObject;
  description: string;
  usage: Record<string, string>;
  roles: string[];
  dependencies: string[];
  protected: boolean;
  modules: RenderedModule[];
  notices: Notice[];
}

export interface PreviewInput extends RenderInput {
  capabilities?: Capabilities;
  /** Whether Helm upgrades; a list names the modules that are installed already. */
  isUpgrade?: boolean | string[];
  /** Told of each text that a chart runs through `tpl`. */
  onTpl?: (text: string) => void;
}

export interface ModulePreview extends RenderedModule {
  /** Where Helm installs, after all patches. */
  namespace: string;
  /** Empty for a module that is disabled, has no chart at hand or has an `error`. */
  manifests: Manifest[];
  notes: string;
  /** Why its chart does not render. The other modules are not affected. */
  error?: Failure;
}

export interface Preview extends RenderedRelease {
  modules: ModulePreview[];
}

export type PreviewResult = { ok: true; preview: Preview } | { ok: false; error: Failure };
