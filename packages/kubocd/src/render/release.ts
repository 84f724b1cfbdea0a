import { DICT, fromJson, Run, sortStrings, TypedDict, type Dict, type Value } from '@slipway/gotemplate';
import { resolveConfig } from '../cluster/config.js';
import { Contexts, type Layering } from '../cluster/contexts.js';
import type { ClusterConfig } from '../cluster/types.js';
import { RenderError } from '../failure.js';
import { formatPath, mapValues, mergeObjects, ownValue, type JsonObject } from '../json.js';
import { schemaDefaults } from '../schema/defaults.js';
import { validateAgainst } from '../schema/validate.js';
import type { Scope } from '../templates/field-template.js';
import { configStore } from '../templates/functions.js';
import { templatesOf, type ModuleTemplates } from '../templates/package-templates.js';
import { newerPackageNotices, standInConnections } from './connections.js';
import { helmReleaseSpec } from './helm-release.js';
import { renderModule } from './module.js';
import { refuseOversized, renderParameters } from './parameters.js';
import { placeholderNotices } from './placeholders.js';
import { releaseModel } from './release-model.js';
import type { RenderedModule, RenderedRelease, RenderInput } from './types.js';

const PLAIN_VALUES: Layering<JsonObject> = { of: (values) => values, merge: mergeObjects };
const NAMED_PROBLEMS = 5;

/** What KuboCD's controller makes of a Release, short of running Helm. Throws a `RenderError`. */
export function renderRelease(input: RenderInput): RenderedRelease {
  const { release, substitute } = input;
  const { definition } = input.package;
  const config = resolveConfig(input.settings);
  const templates = templatesOf(definition);
  const { contexts, context } = resolveContext(input, config);

  const run = new Run({ seed: `${release.metadata.namespace}/${release.metadata.name}` });
  const [contextValue, releaseJson] = [fromJson(context), releaseModel(release, config)];
  const modelWith = (parameters: Value): Dict =>
    new Map([
      ['Context', contextValue],
      ['Parameters', parameters],
      ['Release', fromJson(releaseJson)],
      ['ImageRedirector', configStore(config)],
    ]);

  const own = renderParameters(release, { model: modelWith(new TypedDict(DICT, null)), run });
  refuseOversized(own);
  const merged = mergeObjects(schemaDefaults(definition.schema.parameters), own);
  validate('parameters', merged, input, '');
  const parameters = substitute?.parameters?.(merged) ?? merged;

  const scope = { model: modelWith(fromJson(parameters)), run };
  standInConnections(scope.model, definition);
  const usage = mapValues(templates.usage, (template) => template.text(scope));
  const roles = templates.roles.list(scope);
  const dependencies = templates.dependencies.list(scope);
  const description = templates.description.text(scope);
  const modules = renderModules(templates.modules, scope, input, config);
  return {
    contexts,
    context,
    parameters,
    description: release.spec.description || description,
    usage,
    roles: sortStrings([...new Set([...roles, ...(release.spec.roles ?? [])])]),
    dependencies: sortStrings([...new Set([...dependencies, ...(release.spec.dependencies ?? [])])]),
    protected: release.spec.protected ?? definition.protected,
    modules,
    notices: [...newerPackageNotices(definition), ...placeholderNotices(run.placeholders)],
  };
}

function resolveContext(input: RenderInput, config: ClusterConfig): Pick<RenderedRelease, 'contexts' | 'context'> {
  const all = new Contexts(input.settings.contexts);
  const layers = all.of(input.release, config);
  const defaults = schemaDefaults(input.package.definition.schema.context);
  const context = layers.reduce((below, layer) => mergeObjects(below, all.resolve(layer, PLAIN_VALUES)), defaults);
  const contexts = layers.map(({ name }) => name);
  const advice =
    contexts.length > 0 ? `Correct one of the Contexts ${contexts.join(', ')}, or add one` : 'Add a Context';
  validate('context', context, input, ` ${advice} to spec.contexts.`);
  return { contexts, context: input.substitute?.context?.(context) ?? context };
}

function validate(stage: 'context' | 'parameters', values: JsonObject, input: RenderInput, advice: string): void {
  const schema = input.package.definition.schema[stage];
  const problems = schema && !input.skipValidation ? validateAgainst(schema, values) : [];
  const [first] = problems;
  if (!first) return;
  const root = stage === 'context' ? ['Context'] : ['spec', 'parameters'];
  const named = problems
    .slice(0, NAMED_PROBLEMS)
    .map(({ path, message }) => `${formatPath([...root, ...path])} ${message}`);
  if (problems.length > named.length) named.push(`and ${problems.length - named.length} more`);
  const path = [...root, ...first.path];
  const message = `${named.join('; ')}.${advice}`;
  throw new RenderError({ stage, message, field: formatPath(path), problems, ...(stage === 'parameters' && { path }) });
}

function renderModules(
  all: ModuleTemplates[],
  scope: Scope,
  input: RenderInput,
  config: ClusterConfig,
): RenderedModule[] {
  const names = all.map(({ name }) => name);
  const rendered = all.map((templates) => ({ templates, ...renderModule(templates, scope, input.release, config) }));
  return rendered.map(({ templates, module, strategy }, index) => {
    const unknown = module.dependsOn.find((name) => !names.includes(name));
    if (unknown !== undefined) {
      throw templates.dependsOn.refusal(
        `names "${unknown}", which is no module of this Package. It has: ${names.join(', ')}.`,
      );
    }
    const withChart = { ...module, chart: ownValue(input.package.charts, module.name) };
    if (!module.enabled) return withChart;
    const choice = { name: strategy, path: ['modules', index, 'onFailureStrategy'] };
    return { ...withChart, helmReleaseSpec: helmReleaseSpec(withChart, choice, input.release, config) };
  });
}
