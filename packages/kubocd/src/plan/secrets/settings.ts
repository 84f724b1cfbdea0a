import type { JsonObject } from '../../json.js';
import type { ClusterSettings, ConfigObject, ContextObject } from '../../objects/types.js';
import { ownerOf } from '../document.js';
import { maskValues, type MaskRules } from './stand-in.js';

/** Settings with a stand-in for each secret. Of the metadata it keeps the names, as annotations can repeat the spec. */
export function maskSettings(settings: ClusterSettings, rules: MaskRules): ClusterSettings {
  return {
    controllerNamespace: settings.controllerNamespace,
    configs: settings.configs.map((config) => maskConfig(config, rules)),
    contexts: settings.contexts.map((context) => maskContext(context, rules)),
  };
}

function maskContext(context: ContextObject, rules: MaskRules): ContextObject {
  const values = context.spec.context && maskValues(context.spec.context, rules, ownerOf(context), ['spec', 'context']);
  return { ...bare(context), spec: { ...context.spec, ...(values && { context: values }) } };
}

function maskConfig(config: ConfigObject, { salt }: MaskRules): ConfigObject {
  return { ...bare(config), spec: maskValues(config.spec as JsonObject, { salt }, ownerOf(config), ['spec']) };
}

function bare<T extends ConfigObject | ContextObject>(object: T): Pick<T, 'apiVersion' | 'kind' | 'metadata'> {
  const { apiVersion, kind, metadata } = object;
  return { apiVersion, kind, metadata: { name: metadata.name, namespace: metadata.namespace } };
}
