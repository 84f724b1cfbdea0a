import { writeYaml } from '@slipway/gotemplate/yaml';
import type { ModulePreview, Preview } from '@slipway/kubocd';
import { valueAt } from '@slipway/kubocd/editing';

/** One thing that a Release renders: a module's values, a Kubernetes resource or a note. */
export interface Part {
  /** The same in two previews for the same thing. */
  id: string;
  kind: string;
  name: string;
  /** What is unusual about it. */
  note?: string;
  text: string;
}

export interface PartChange extends Omit<Part, 'text'> {
  change: 'added' | 'removed' | 'changed' | 'same';
  before?: string;
  after?: string;
}

export function valuesOf({ modules }: Preview): Part[] {
  return modules
    .filter(({ enabled }) => enabled)
    .map(({ name, helmReleaseName, values, helmReleaseSpec }) => ({
      id: `values/${name}`,
      kind: 'Values',
      name: helmReleaseName,
      text: writeYaml(helmReleaseSpec?.values ?? values),
    }));
}

export function manifestsOf({ modules }: Preview): Part[] {
  const seen = new Map<string, number>();
  return modules.flatMap(resourcesOf).map((part) => {
    seen.set(part.id, (seen.get(part.id) ?? 0) + 1);
    return { ...part, id: `${part.id}#${seen.get(part.id)}` };
  });
}

function resourcesOf({ manifests, namespace: moduleNamespace }: ModulePreview): Part[] {
  return manifests.flatMap(({ object, origin, hooks, text }) => {
    if (!object) return [];
    const read = (...path: string[]): string => {
      const value = valueAt(object, path);
      return typeof value === 'string' ? value : '';
    };
    const [kind, name] = [read('kind'), read('metadata', 'name')];
    const note = origin === 'hook' ? `hook: ${hooks.join(', ')}` : origin === 'crds' ? 'from crds/' : undefined;
    const id = [kind, read('metadata', 'namespace') || moduleNamespace, name].join('/');
    return [{ id, kind, name, note, text: text.endsWith('\n') ? text : `${text}\n` }];
  });
}

/** Pairs the parts of two previews. Those that are gone come last. */
export function compareParts(before: Part[], after: Part[]): PartChange[] {
  const old = new Map(before.map((part) => [part.id, part]));
  const kept = new Set(after.map(({ id }) => id));
  return [
    ...after.map(({ text, ...part }): PartChange => {
      const previous = old.get(part.id)?.text;
      const change = previous === undefined ? 'added' : previous === text ? 'same' : 'changed';
      return { ...part, change, before: previous, after: text };
    }),
    ...before
      .filter(({ id }) => !kept.has(id))
      .map(({ text, ...part }): PartChange => ({ ...part, change: 'removed', before: text })),
  ];
}

/** The parts as one file. Each is headed by its name where there are several. */
export function joinParts(parts: Part[]): string {
  if (parts.length === 1) return parts[0]?.text ?? '';
  return parts
    .map(
      ({ kind, name, note, text }) =>
        `---\n# ${`${kind} ${name}${note ? ` (${note})` : ''}`.replace(/\s/g, ' ')}\n${text}`,
    )
    .join('');
}
