import type { Json, JsonObject, Path } from '../json.js';
import type {
  ConfigObject,
  ContextObject,
  ContextReference,
  ImageRedirect,
  PackageRedirect,
} from '../objects/types.js';

/** The Configs of the controller's namespace, merged. Durations are written as Go prints them. */
export interface ClusterConfig {
  packageRedirects: PackageRedirect[];
  imageRedirects: ImageRedirect[];
  clusterRoles: string[];
  defaultContexts: Required<ContextReference>[];
  defaultNamespaceContexts: string[];
  onFailureStrategies: Record<string, JsonObject>;
  defaultOnFailureStrategy?: string;
  helmTimeout: string;
  helmInterval: string;
  packageInterval: string;
  specPatch: JsonObject;
}

export interface UsedSettings {
  configs: ConfigObject[];
  /** Each once, parents included. */
  contexts: ContextObject[];
  /** `namespace:name` of those that are named but absent, the namespace's optional ones included. */
  absent: string[];
}

export interface ContextLayer {
  /** `namespace:name`, or `schema defaults`. */
  name: string;
  /** Why it applies: the Package's schema, the Config's defaults, the namespace's default, or the Release's list. */
  origin: 'schema' | 'cluster' | 'namespace' | 'release';
  /** For a parent: the listed Context that brought it in. */
  parentOf?: string;
}

/** One leaf of the resolved Context: a scalar, a list or an empty map. */
export interface ContextValue {
  path: Path;
  value: Json;
  layer: ContextLayer;
  /** Latest first. */
  overrode: { layer: ContextLayer; value: Json }[];
}

export interface ExplainedContext {
  /** In the order in which they are merged. */
  layers: ContextLayer[];
  values: ContextValue[];
}
