import { RenderError } from '../failure.js';
import { formatPath, type JsonObject, type Path } from '../json.js';
import type { ClusterSettings, ContextObject, ContextReference, Release } from '../objects/types.js';
import { activeConfigs, mergeConfigs } from './config.js';
import type { ClusterConfig, ContextLayer, UsedSettings } from './types.js';

const MAX_ANCESTORS = 100;

export function contextName({ name, namespace }: ContextReference, holderNamespace = ''): string {
  return `${namespace || holderNamespace}:${name}`;
}

function parentsOf({ metadata, spec }: ContextObject): string[] {
  return (spec.parents ?? []).map((parent) => contextName(parent, metadata.namespace));
}

const indexes = new WeakMap<readonly ContextObject[], Map<string, ContextObject>>();

/** Release after Release meets the same list, which has a Context for each team. */
function byName(contexts: readonly ContextObject[]): Map<string, ContextObject> {
  const index = indexes.get(contexts) ?? new Map(contexts.map((context) => [contextName(context.metadata), context]));
  indexes.set(contexts, index);
  return index;
}

interface Listed extends ContextLayer {
  optional: boolean;
  /** Where the Release names it. */
  path?: Path;
}

function listedContexts({ metadata, spec }: Release, config: ClusterConfig): Listed[] {
  const useDefaults = !spec.skipDefaultContext;
  const ofCluster = useDefaults ? config.defaultContexts.map((reference) => contextName(reference)) : [];
  const ofNamespace = useDefaults ? config.defaultNamespaceContexts.map((name) => `${metadata.namespace}:${name}`) : [];
  // A namespace's default Context may be absent, wherever else it is listed.
  const listed = (name: string, origin: ContextLayer['origin'], path?: Path): Listed => ({
    name,
    origin,
    path,
    optional: ofNamespace.includes(name),
  });
  return [
    ...ofCluster.map((name) => listed(name, 'cluster')),
    ...ofNamespace.map((name) => listed(name, 'namespace')),
    ...(spec.contexts ?? []).map((reference, index) =>
      listed(contextName(reference, metadata.namespace), 'release', ['spec', 'contexts', index]),
    ),
  ];
}

/** What a Release's rendering depends on, even where it would fail. */
export function settingsUsedBy(release: Release, settings: ClusterSettings): UsedSettings {
  const known = byName(settings.contexts);
  const names = new Set(listedContexts(release, mergeConfigs(settings)).map(({ name }) => name));
  const used: UsedSettings = { configs: activeConfigs(settings), contexts: [], absent: [] };
  for (const name of names) {
    const context = known.get(name);
    if (!context) used.absent.push(name);
    else used.contexts.push(context);
    for (const parent of context ? parentsOf(context) : []) names.add(parent);
  }
  return used;
}

/** How Contexts add up: as plain values, or as values that remember their layer. */
export interface Layering<T> {
  of(values: JsonObject, layer: ContextLayer): T;
  merge(below: T, above: T): T;
}

export class Contexts {
  private readonly known: Map<string, ContextObject>;

  constructor(contexts: readonly ContextObject[]) {
    this.known = byName(contexts);
  }

  /** Those that apply to a Release, in order, without their parents. */
  of(release: Release, config: ClusterConfig): ContextLayer[] {
    return listedContexts(release, config).flatMap(({ name, origin, optional, path }) => {
      if (this.known.has(name)) return [{ name, origin }];
      if (optional) return [];
      const advice = path ? 'remove it from spec.contexts' : "remove it from the Config's defaultContexts";
      const message = `The Context ${name} does not exist. Create it, or ${advice}.`;
      throw new RenderError({ stage: 'context', message, ...(path && { path, field: formatPath(path) }) });
    });
  }

  /** A Context over its parents. KuboCD resolves each on its own first, which flattening the list would not match. */
  resolve<T>(listed: ContextLayer, layering: Layering<T>): T {
    const resolved = new Map<string, T>();
    const visit = (name: string, children: string[]): T => {
      const known = resolved.get(name);
      if (known) return known;
      const context = this.checked(name, children);
      const layer = children.length === 0 ? listed : { name, origin: listed.origin, parentOf: listed.name };
      const parents = parentsOf(context).map((parent) => visit(parent, [...children, name]));
      const all = [...parents, layering.of(context.spec.context ?? {}, layer)];
      const merged = all.reduce((below, above) => layering.merge(below, above));
      resolved.set(name, merged);
      return merged;
    };
    return visit(listed.name, []);
  }

  private checked(name: string, children: string[]): ContextObject {
    const context = this.known.get(name);
    const refuse = (message: string): never => {
      throw new RenderError({ stage: 'context', message });
    };
    if (!context)
      return refuse(
        `The Context ${children.at(-1)} has the parent ${name}, which does not exist. Create it, or remove it from spec.parents.`,
      );
    if (children.includes(name))
      refuse(`The parents of these Contexts form a cycle: ${[...children, name].join(' → ')}. Remove one link.`);
    if (children.length > MAX_ANCESTORS)
      refuse(`The Context ${children[0]} has more than ${MAX_ANCESTORS} generations of parents.`);
    if (!context.spec.context)
      refuse(`The Context ${name} has no spec.context, so KuboCD never makes it ready. Add "context: {}".`);
    return context;
  }
}
