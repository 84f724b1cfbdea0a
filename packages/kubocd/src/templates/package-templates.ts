import { fromJson } from '@slipway/gotemplate';
import { writeYamlValue } from '@slipway/gotemplate/yaml';
import { fieldError } from '../failure.js';
import { mapValues, type Json, type Path } from '../json.js';
import { kindOf } from '../objects/shape.js';
import type { ModuleDefinition, PackageDefinition } from '../package/types.js';
import { FieldTemplate, type Origin } from './field-template.js';

type TemplatedField = 'parameters' | 'values' | 'specPatch' | 'targetNamespace' | 'enabled' | 'dependsOn' | 'onFailureStrategy';

export interface ModuleTemplates extends Record<TemplatedField, FieldTemplate> {
  name: string;
  /** Each takes the Config's duration, for a module that has none. */
  timeout(otherwise: string): FieldTemplate;
  interval(otherwise: string): FieldTemplate;
}

export interface PackageTemplates {
  description: FieldTemplate;
  usage: Record<string, FieldTemplate>;
  roles: FieldTemplate;
  dependencies: FieldTemplate;
  modules: ModuleTemplates[];
}

const STAGES: Origin['stages'] = { parse: 'package', run: 'render' };
const compiled = new WeakMap<PackageDefinition, PackageTemplates>();

/** A map or list is written as YAML first, folds and quotes included. An absent field gets no header. */
function template(source: Json | undefined, header: string, path: Path, module?: string): FieldTemplate {
  const origin = { path, module, stages: STAGES };
  if (source === undefined || source === null) return new FieldTemplate('', origin);
  if (typeof source === 'string') return new FieldTemplate(source, origin, header);
  if (typeof source === 'object') {
    const advice = 'KuboCD rewrites a map or list first, adding quotes and folding long lines: write it as text, under "|".';
    return new FieldTemplate(writeYamlValue(fromJson(source)), { ...origin, advice }, header);
  }
  throw fieldError('package', path, `must be text, a map or a list, but is ${kindOf(source)}.`, { module });
}

function moduleTemplates(module: ModuleDefinition, index: number, header: string): ModuleTemplates {
  const of = (field: keyof ModuleDefinition, source: Json | undefined): FieldTemplate =>
    template(source, header, ['modules', index, field], module.name);
  const duration = (field: 'timeout' | 'interval'): ((otherwise: string) => FieldTemplate) => {
    const own = module[field] && of(field, module[field]);
    const fallbacks = new Map<string, FieldTemplate>();
    return (otherwise) => {
      if (own) return own;
      const fallback = fallbacks.get(otherwise) ?? of(field, otherwise);
      fallbacks.set(otherwise, fallback);
      return fallback;
    };
  };
  return {
    name: module.name,
    parameters: of('parameters', module.parameters),
    values: of('values', module.values),
    specPatch: of('specPatch', module.specPatch),
    timeout: duration('timeout'),
    interval: duration('interval'),
    targetNamespace: of('targetNamespace', module.targetNamespace),
    enabled: of('enabled', module.enabled),
    dependsOn: of('dependsOn', module.dependsOn),
    onFailureStrategy: of('onFailureStrategy', module.onFailureStrategy ?? ''),
  };
}

/** Parses all of a Package's templates, once. */
export function templatesOf(definition: PackageDefinition): PackageTemplates {
  const header = definition.templateHeader;
  const templates = compiled.get(definition) ?? {
    modules: definition.modules.map((module, index) => moduleTemplates(module, index, header)),
    description: template(definition.description, header, ['description']),
    roles: template(definition.roles, header, ['roles']),
    dependencies: template(definition.dependencies, header, ['dependencies']),
    usage: mapValues(definition.usage, (text, key) => template(text, header, ['usage', key])),
  };
  compiled.set(definition, templates);
  return templates;
}
