import { compareStrings } from '@slipway/gotemplate';
import { isJsonObject, type Json, type Path } from '../json.js';
import type { ClusterSettings, ContextObject, Release } from '../objects/types.js';
import type { PackageDefinition } from '../package/types.js';
import { schemaDefaults } from '../schema/defaults.js';
import { resolveConfig } from './config.js';
import { contextName, Contexts, type Layering } from './contexts.js';
import type { ContextLayer, ContextValue, ExplainedContext } from './types.js';

/** A value with its history. For a map, `layer` and `value` are those of the last layer that wrote to it. */
interface Traced extends Omit<ContextValue, 'path'> {
  children?: Map<string, Traced>;
}

interface Stack {
  layers: ContextLayer[];
  root: Traced;
}

function trace(value: Json, layer: ContextLayer): Traced {
  if (!isJsonObject(value)) return { value, layer, overrode: [] };
  const children = new Map(Object.entries(value).map(([key, child]) => [key, trace(child, layer)]));
  return { value, layer, overrode: [], children };
}

function plain({ value, children }: Traced): Json {
  return children ? Object.fromEntries([...children].map(([key, child]) => [key, plain(child)])) : value;
}

/** A shared parent is merged once for each of its children, but is named once. */
function firstOfEach<T>(items: T[], nameOf: (item: T) => string): T[] {
  const seen = new Set<string>();
  return items.filter((item) => !seen.has(nameOf(item)) && seen.add(nameOf(item)));
}

function mergeTraced(below: Traced | undefined, above: Traced): Traced {
  if (!below) return above;
  if (below.children && above.children) {
    const children = new Map(below.children);
    for (const [key, child] of above.children) children.set(key, mergeTraced(children.get(key), child));
    return { ...above, overrode: above.overrode.length > 0 ? above.overrode : below.overrode, children };
  }
  const history = [...above.overrode, { layer: below.layer, value: plain(below) }, ...below.overrode];
  const others = history.filter(({ layer }) => layer.name !== above.layer.name);
  return { ...above, overrode: firstOfEach(others, ({ layer }) => layer.name) };
}

const STACKS: Layering<Stack> = {
  of: (values, layer) => ({ layers: [layer], root: trace(values, layer) }),
  merge: (below, above) => ({
    layers: firstOfEach([...below.layers, ...above.layers], ({ name }) => name),
    root: mergeTraced(below.root, above.root),
  }),
};

function leaves({ children }: Traced, path: Path, replaced: ContextValue['overrode']): ContextValue[] {
  return [...(children ?? [])]
    .sort(([a], [b]) => compareStrings(a, b))
    .flatMap(([key, child]) => {
      const overrode = [...child.overrode, ...replaced];
      if (child.children?.size) return leaves(child, [...path, key], overrode);
      return [{ path: [...path, key], value: child.value, layer: child.layer, overrode }];
    });
}

function explain(stacks: Stack[]): ExplainedContext {
  if (stacks.length === 0) return { layers: [], values: [] };
  const { layers, root } = stacks.reduce((below, above) => STACKS.merge(below, above));
  return { layers, values: leaves(root, [], []) };
}

/** Each value of a Release's Context, with the layer that set it and those that it overrode. */
export function explainContext(
  release: Release,
  settings: ClusterSettings,
  definition?: PackageDefinition,
): ExplainedContext {
  const contexts = new Contexts(settings.contexts);
  const stacks = contexts.of(release, resolveConfig(settings)).map((layer) => contexts.resolve(layer, STACKS));
  const defaults = schemaDefaults(definition?.schema.context);
  if (Object.keys(defaults).length > 0)
    stacks.unshift(STACKS.of(defaults, { name: 'schema defaults', origin: 'schema' }));
  return explain(stacks);
}

/** The same for one Context over its parents. It need not be among the settings. */
export function explainContextObject(context: ContextObject, settings: ClusterSettings): ExplainedContext {
  const layer: ContextLayer = { name: contextName(context.metadata), origin: 'release' };
  return explain([new Contexts([...settings.contexts, context]).resolve(layer, STACKS)]);
}
