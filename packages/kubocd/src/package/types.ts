import type { Chart } from '@slipway/helm';
import type { Json, JsonObject } from '../json.js';

/** Exactly one is set. */
export interface ModuleSource {
  helmRepository?: { url: string; chart: string; version: string };
  oci?: { repository: string; tag: string; insecure?: boolean };
  git?: { url: string; path: string; branch?: string; tag?: string; extraFilePrefixes?: string[] };
  local?: { path: string };
}

/** All but `name`, `type` and `source` are templates: text, or a map or list that is written as YAML first. */
export interface ModuleDefinition {
  name: string;
  type: string;
  source: ModuleSource;
  parameters?: Json;
  values?: Json;
  specPatch?: Json;
  onFailureStrategy?: string;
  /** Absent where the cluster's Config decides. */
  timeout?: string;
  interval?: string;
  targetNamespace: string;
  enabled: string;
  dependsOn: Json;
}

/** A checked Package, as plain data. Compiled templates and validators are cached by object, so never change one. */
export interface PackageDefinition {
  name: string;
  tag: string;
  /** A template, as are `usage`, `roles` and `dependencies`. */
  description: string;
  usage: Record<string, string>;
  protected: boolean;
  /** As JSON Schema, whichever format the author used. `formSchema` gives the form to show. */
  schema: { parameters: JsonObject; context?: JsonObject };
  modules: ModuleDefinition[];
  roles: Json;
  dependencies: Json;
  templateHeader: string;
  /** The fields that need a KuboCD later than v0.3.1, such as `outputs` or `schema.parameters.db`. */
  newerFields: string[];
}

export interface ChartReference {
  name: string;
  version: string;
}

export interface LoadedPackage {
  definition: PackageDefinition;
  /** By module name; empty where the charts are not at hand. */
  charts: Record<string, ChartReference>;
  /** Unpacks a module's chart on first use. Throws if it is damaged. */
  chartOf(module: string): Chart | undefined;
}

/** What `pack` writes into an artifact. */
export interface PackedDefinition {
  definition: PackageDefinition;
  originalYaml: string;
  groomedYaml: string;
  /** The artifact's config blob. */
  configJson: string;
}
