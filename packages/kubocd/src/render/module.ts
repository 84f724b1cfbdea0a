import { setKey } from '@slipway/gotemplate';
import type { ClusterConfig } from '../cluster/types.js';
import { isJsonObject, mergeObjects, type Json, type JsonObject } from '../json.js';
import type { Release } from '../objects/types.js';
import type { Scope } from '../templates/field-template.js';
import type { ModuleTemplates } from '../templates/package-templates.js';
import type { RenderedModule } from './types.js';

export function helmReleaseNameOf(release: string, module: string): string {
  return module === 'noname' ? release : `${release}-${module}`;
}

/** Nulls go, and so do maps that are or become empty. An empty list stays. */
function pruned(value: Json): Json {
  if (Array.isArray(value)) return value.map(pruned).filter((item) => item !== null);
  if (!isJsonObject(value)) return value;
  let kept: JsonObject | null = null;
  for (const key of Object.keys(value)) {
    const item = pruned(value[key] ?? null);
    if (item !== null) setKey((kept ??= {}), key, item);
  }
  return kept;
}

/** The templates run in KuboCD's order, also for a disabled module, as each can change what the next one sees. */
export function renderModule(
  templates: ModuleTemplates,
  scope: Scope,
  release: Release,
  config: ClusterConfig,
): { module: RenderedModule; strategy: string } {
  templates.parameters.map(scope);
  const values = templates.values.map(scope);
  const specPatch = templates.specPatch.map(scope);
  const createNamespace: JsonObject = release.spec.createNamespace ? { install: { createNamespace: true } } : {};
  const module: RenderedModule = {
    name: templates.name,
    helmReleaseName: helmReleaseNameOf(release.metadata.name, templates.name),
    values: (pruned(values) ?? {}) as JsonObject,
    specPatch: (pruned(mergeObjects(specPatch, createNamespace)) ?? {}) as JsonObject,
    timeout: templates.timeout(config.helmTimeout).duration(scope),
    interval: templates.interval(config.helmInterval).duration(scope),
    targetNamespace: templates.targetNamespace.line(scope),
    enabled: templates.enabled.boolean(scope),
    dependsOn: templates.dependsOn.list(scope),
  };
  return { module, strategy: templates.onFailureStrategy.line(scope) };
}
