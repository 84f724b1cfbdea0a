import { normalDuration } from '../cluster/config.js';
import type { ClusterConfig } from '../cluster/types.js';
import { fieldError } from '../failure.js';
import { isJsonObject, mapValues, mergeObjects, ownValue, type JsonObject, type Path } from '../json.js';
import type { Release } from '../objects/types.js';
import { helmReleaseNameOf } from './module.js';
import { packageSourceOf } from './release-model.js';
import type { RenderedModule } from './types.js';

/** The name of both the OCIRepository and the HelmRepository. */
export function sourceNameOf(release: Release): string {
  return `kcd-${release.metadata.name}`;
}

/** A failure strategy that a module or an override names, and where. */
export interface StrategyChoice {
  name: string | undefined;
  path: Path;
}

function withoutFailureHandling(spec: JsonObject): JsonObject {
  return mapValues(spec, (action, key) => {
    if ((key !== 'install' && key !== 'upgrade') || !isJsonObject(action)) return action;
    const stays = ([field, value]: [string, unknown]): boolean =>
      (field !== 'strategy' && field !== 'remediation') || !isJsonObject(value);
    return Object.fromEntries(Object.entries(action).filter(stays));
  });
}

function baseSpec(module: RenderedModule, release: Release, config: ClusterConfig): JsonObject {
  const { name, namespace } = release.metadata;
  return {
    chart: {
      spec: {
        ...(module.chart && { chart: module.chart.name, version: module.chart.version }),
        sourceRef: { kind: 'HelmRepository', name: sourceNameOf(release), namespace },
        interval: packageSourceOf(release, config).interval ?? null,
      },
    },
    values: module.values,
    targetNamespace: module.targetNamespace,
    releaseName: module.helmReleaseName,
    dependsOn: module.dependsOn.map((other) => ({ name: helmReleaseNameOf(name, other), namespace })),
    timeout: module.timeout,
    interval: module.interval,
  };
}

/** From weakest to strongest: the default strategy, the module's, the Config's patch, the module's, the override. */
export function helmReleaseSpec(
  module: RenderedModule,
  strategy: StrategyChoice,
  release: Release,
  config: ClusterConfig,
): JsonObject {
  const withStrategy = (spec: JsonObject, { name, path }: StrategyChoice): JsonObject => {
    if (!name) return spec;
    const chosen = ownValue(config.onFailureStrategies, name);
    if (chosen) return mergeObjects(withoutFailureHandling(spec), chosen);
    const known = Object.keys(config.onFailureStrategies).join(', ') || 'none';
    const problem = `names the strategy "${name}", which the cluster's Config does not define. It defines: ${known}.`;
    throw fieldError('render', path, problem, { module: module.name });
  };

  const overrides = [...(release.spec.moduleOverrides ?? []).entries()].filter(
    ([, each]) => each.module === module.name,
  );
  const [[index, override] = [0, undefined], second] = overrides;
  if (second) {
    const problem = `overrides the module ${module.name} a second time. Merge the two entries.`;
    throw fieldError('render', ['spec', 'moduleOverrides', second[0]], problem, { module: module.name });
  }

  let spec = withStrategy(baseSpec(module, release, config), { name: config.defaultOnFailureStrategy, path: [] });
  spec = withStrategy(spec, strategy);
  spec = mergeObjects(mergeObjects(spec, config.specPatch), module.specPatch);
  spec = mergeObjects(spec, ownValue(release.spec.specPatchByModule ?? {}, module.name) ?? {});
  if (!override) return spec;
  spec = withStrategy(spec, {
    name: override.onFailureStrategy,
    path: ['spec', 'moduleOverrides', index, 'onFailureStrategy'],
  });
  return {
    ...mergeObjects(spec, override.specPatch ?? {}),
    ...(override.timeout && { timeout: normalDuration(override.timeout) }),
    ...(override.interval && { interval: normalDuration(override.interval) }),
  };
}
