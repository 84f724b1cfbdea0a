import type { Json, JsonObject } from '../json.js';

// These are the documents as written: nothing but the namespace is defaulted, and unknown fields are kept.

export interface ObjectMeta {
  name: string;
  namespace: string;
  labels?: Record<string, string>;
  annotations?: Record<string, string>;
}

export interface ContextReference {
  name: string;
  /** Defaults to the namespace of the object that holds the reference. */
  namespace?: string;
}

/** How Flux reaches a registry. Further fields (`secretRef`, `verify`…) pass through to the OCIRepository. */
export interface RegistryAccess {
  insecure?: boolean;
  interval?: string;
  timeout?: string;
}

export interface ModuleOverride {
  module: string;
  specPatch?: JsonObject;
  onFailureStrategy?: string;
  timeout?: string;
  interval?: string;
}

export interface ReleaseSpec {
  description?: string;
  package: RegistryAccess & { repository: string; tag: string };
  contexts?: ContextReference[];
  suspended?: boolean;
  protected?: boolean;
  /** A map, or a multi-line string that renders to one. */
  parameters?: Json;
  moduleOverrides?: ModuleOverride[];
  /** KuboCD v0.2's form of `moduleOverrides[].specPatch`. */
  specPatchByModule?: Record<string, JsonObject>;
  createNamespace?: boolean;
  targetNamespace?: string;
  roles?: string[];
  dependencies?: string[];
  skipDefaultContext?: boolean;
  debug?: { dumpContext?: boolean; dumpParameters?: boolean };
}

export interface Release {
  apiVersion: string;
  kind: 'Release';
  metadata: ObjectMeta;
  spec: ReleaseSpec;
}

export interface ContextObject {
  apiVersion: string;
  kind: 'Context';
  metadata: ObjectMeta;
  spec: {
    description?: string;
    abstract?: boolean;
    protected?: boolean;
    parents?: ContextReference[];
    context?: JsonObject;
  };
}

export interface PackageRedirect extends RegistryAccess {
  oldPrefix: string;
  newPrefix: string;
}

export interface ImageRedirect {
  oldPrefix: string;
  newPrefix: string;
  imagePullPolicy?: string;
  imagePullSecrets?: string[];
}

export interface ConfigObject {
  apiVersion: string;
  kind: 'Config';
  metadata: ObjectMeta;
  spec: {
    packageRedirects?: PackageRedirect[];
    imageRedirects?: ImageRedirect[];
    clusterRoles?: string[];
    defaultContexts?: ContextReference[];
    defaultNamespaceContexts?: string[];
    onFailureStrategies?: { name: string; strategy?: JsonObject }[];
    defaultOnFailureStrategy?: string;
    defaultHelmTimeout?: string;
    defaultHelmInterval?: string;
    defaultPackageInterval?: string;
    specPatch?: JsonObject;
  };
}

/** All that rendering needs to know of a cluster. Treat it as immutable. */
export interface ClusterSettings {
  /** Only Configs in this namespace count. KuboCD's default is `kubocd`. */
  controllerNamespace: string;
  configs: ConfigObject[];
  contexts: ContextObject[];
}
