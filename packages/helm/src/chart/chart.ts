import type { Json, JsonObject } from '@slipway/gotemplate';
import type { Files } from '../archive/read.js';

export type Values = JsonObject;

export function isObject(value: Json | undefined): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export interface Maintainer {
  name: string;
  email: string;
  url: string;
}

export interface Dependency {
  name: string;
  version: string;
  repository: string;
  condition: string;
  tags: string[];
  enabled: boolean;
  importValues: Json[];
  alias: string;
}

/** Chart.yaml. What the file leaves out is empty, as templates see it. */
export interface ChartMetadata {
  apiVersion: string;
  name: string;
  version: string;
  appVersion: string;
  kubeVersion: string;
  description: string;
  type: string;
  home: string;
  icon: string;
  condition: string;
  tags: string;
  deprecated: boolean;
  sources: string[];
  keywords: string[];
  maintainers: Maintainer[];
  /** Where this is absent, rather than empty, Helm also ignores the conditions and aliases of all charts below. */
  dependencies: Dependency[] | undefined;
  annotations: Record<string, string>;
}

/** A loaded chart. Keep it between renders: its parsed templates, values and schema live as long as it does. */
export interface Chart {
  readonly metadata: ChartMetadata;
  /** Chart.yaml, its lock, values.yaml and values.schema.json, where present. */
  readonly definition: Files;
  /** Everything below templates/. */
  readonly templates: Files;
  /** What templates see as `.Files`: the README, crds/ and all the rest. */
  readonly files: Files;
  readonly subcharts: readonly Chart[];
}
