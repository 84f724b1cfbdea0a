import { compareStrings, formatDuration, parseDuration } from '@slipway/gotemplate';
import { RenderError } from '../failure.js';
import { ownValue } from '../json.js';
import type { ClusterSettings, ConfigObject } from '../objects/types.js';
import type { ClusterConfig } from './types.js';

/** As Go prints a duration: `90s` is `1m30s`. */
export function normalDuration(text: string): string {
  return formatDuration(parseDuration(text));
}

/** The Configs that the controller reads, in its order. */
export function activeConfigs({ configs, controllerNamespace }: ClusterSettings): ConfigObject[] {
  return configs
    .filter(({ metadata }) => metadata.namespace === controllerNamespace)
    .sort((a, b) => compareStrings(a.metadata.name, b.metadata.name));
}

/** Lists are appended and, of single values, the last wins. Nothing is checked. */
export function mergeConfigs(settings: ClusterSettings): ClusterConfig {
  const specs = activeConfigs(settings).map(({ spec }) => spec);
  const duration = (field: `default${'HelmTimeout' | 'HelmInterval' | 'PackageInterval'}`, otherwise: string): string =>
    normalDuration(specs.findLast((spec) => spec[field])?.[field] ?? otherwise);
  const strategies = specs.flatMap((spec) => spec.onFailureStrategies ?? []);
  return {
    packageRedirects: specs.flatMap((spec) => spec.packageRedirects ?? []),
    imageRedirects: specs.flatMap((spec) => spec.imageRedirects ?? []),
    clusterRoles: [...new Set(specs.flatMap((spec) => spec.clusterRoles ?? []))],
    defaultContexts: specs
      .flatMap((spec) => spec.defaultContexts ?? [])
      .map(({ name, namespace }) => ({ name, namespace: namespace || settings.controllerNamespace })),
    defaultNamespaceContexts: specs.flatMap((spec) => spec.defaultNamespaceContexts ?? []),
    onFailureStrategies: Object.fromEntries(
      strategies.flatMap(({ name, strategy }) => (strategy ? [[name, strategy]] : [])),
    ),
    defaultOnFailureStrategy: specs.find((spec) => spec.defaultOnFailureStrategy)?.defaultOnFailureStrategy,
    helmTimeout: duration('defaultHelmTimeout', '2m'),
    helmInterval: duration('defaultHelmInterval', '30m'),
    packageInterval: duration('defaultPackageInterval', '30m'),
    // The last Config decides even if it has no patch.
    specPatch: specs.at(-1)?.specPatch ?? {},
  };
}

export function resolveConfig(settings: ClusterSettings): ClusterConfig {
  const config = mergeConfigs(settings);
  const chosen = config.defaultOnFailureStrategy;
  if (chosen === undefined) return config;
  const rival = activeConfigs(settings).find(({ spec }) => (spec.defaultOnFailureStrategy || chosen) !== chosen);
  if (rival) {
    const message = `Config ${rival.metadata.name} sets defaultOnFailureStrategy to "${rival.spec.defaultOnFailureStrategy}", but an earlier Config sets it to "${chosen}". Keep one.`;
    throw new RenderError({ stage: 'config', message });
  }
  if (!ownValue(config.onFailureStrategies, chosen)) {
    const message = `defaultOnFailureStrategy names "${chosen}", but no Config has an entry of that name with a strategy in onFailureStrategies. Add one.`;
    throw new RenderError({ stage: 'config', message });
  }
  return config;
}
