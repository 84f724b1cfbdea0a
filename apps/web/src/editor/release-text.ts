import type { Cluster } from '@slipway/contracts';
import type { Preset } from '@slipway/contracts/catalog';
import { isPlainMap, readPath, removePath, sameValue, setPath, valueAt, YamlTextError } from '@slipway/kubocd/editing';
import type { Path, Plain, PlainMap } from '@slipway/kubocd/editing';
import { splitDocuments } from '@slipway/kubocd/gitops';
import { withParameter } from '../form/parameters';

export const tagPath = ['spec', 'package', 'tag'];
export const repositoryPath = ['spec', 'package', 'repository'];
export const namePath = ['metadata', 'name'];

export function textAt(document: Plain | undefined, path: Path): string {
  const value = valueAt(document, path);
  return value === undefined || typeof value === 'object' ? '' : String(value);
}

/** Sets an optional field, or takes it out if it is empty. */
export function withField(text: string, path: Path, value: Plain | undefined): string {
  const isEmpty = value === undefined || value === '' || sameValue(value, []);
  return isEmpty ? removePath(text, path, 1) : setPath(text, path, value);
}

/** On a cluster that keeps all Releases in one namespace, the namespace that users care about is the target. */
export function namespacePathOn(cluster: Cluster): Path {
  return cluster.releaseNamespace ? ['spec', 'targetNamespace'] : ['metadata', 'namespace'];
}

export function inNamespace(text: string, cluster: Cluster, namespace: string): string {
  const placed = cluster.releaseNamespace ? setPath(text, ['metadata', 'namespace'], cluster.releaseNamespace) : text;
  return setPath(placed, namespacePathOn(cluster), namespace);
}

export function movedBetween(text: string, from: Cluster, to: Cluster): string {
  if (from.releaseNamespace === to.releaseNamespace) return text;
  const namespace = textAt(readPath(text), namespacePathOn(from));
  return inNamespace(from.releaseNamespace ? removePath(text, namespacePathOn(from)) : text, to, namespace);
}

/** Where two values differ: each path, with what `after` has there. Lists count as single values. */
function differences(
  before: Plain | undefined,
  after: Plain | undefined,
  path: Path = [],
): [Path, Plain | undefined][] {
  if (sameValue(before, after)) return [];
  if (!isPlainMap(before ?? {}) || !isPlainMap(after ?? {}) || before === null || after === null)
    return [[path, after]];
  const keys = Object.keys({ ...(before as PlainMap), ...(after as PlainMap) });
  if (keys.length === 0) return [[path, after]];
  return keys.flatMap((key) => differences(valueAt(before, [key]), valueAt(after, [key]), [...path, key]));
}

/** The changes from `base` to `mine`, made again in `current`. Where both changed a value, mine stands. */
export function redoneOn(current: string, base: string, mine: string): string {
  return differences(readPath(base), readPath(mine)).reduce(
    (text, [path, value]) => (value === undefined ? removePath(text, path, 1) : setPath(text, path, value)),
    current,
  );
}

export function usesPreset(parameters: PlainMap, preset: Preset): boolean {
  const settings = differences(undefined, preset.parameters as PlainMap);
  return settings.every(([path, value]) => sameValue(valueAt(parameters, path), value));
}

/** Writes a preset's values, after taking out those of the presets in use. All else stays. */
export function withPreset(text: string, inUse: Preset[], preset?: Preset): string {
  const settingsOf = ({ parameters }: Preset): [Path, Plain | undefined][] =>
    differences(undefined, parameters as PlainMap).filter(([path]) => path.length > 0);
  const added = preset ? settingsOf(preset) : [];
  const dropped = inUse.flatMap(settingsOf).filter(([path]) => !added.some(([other]) => other.join() === path.join()));
  const cleared = dropped.reduce((result, [path]) => withParameter(result, path, undefined, 0), text);
  return added.reduce((result, [path, value]) => withParameter(result, path, value, 0), cleared);
}

/** What `kubectl get -o yaml` adds, and that must not be written back. */
const serverFields = [
  ['status'],
  ...['uid', 'resourceVersion', 'generation', 'creationTimestamp', 'managedFields', 'finalizers'].map((key) => [
    'metadata',
    key,
  ]),
  ['metadata', 'annotations', 'kubectl.kubernetes.io/last-applied-configuration'],
];

/** The one Release in a pasted or dropped file, or the one called `name`. Throws an Error that says what is wrong. */
export function releaseIn(fileText: string, name?: string): string {
  if (fileText.includes('\0')) throw new Error('This is not UTF-8 text. Save the file as UTF-8, then try again.');
  const releases = splitDocuments(fileText)
    .map(({ text, line }) => {
      try {
        return { text, document: readPath(text) };
      } catch (error) {
        throw error instanceof YamlTextError ? new YamlTextError(error.reason, error.line + line - 1) : error;
      }
    })
    .filter(({ document }) => valueAt(document, ['kind']) === 'Release');
  const names = releases.map(({ document }) => textAt(document, namePath)).join(', ');
  const [chosen, second] = releases.filter(({ document }) => name === undefined || textAt(document, namePath) === name);
  if (releases.length === 0) throw new Error('It holds no document with "kind: Release".');
  if (!chosen) throw new Error(`It holds ${names}, but this page edits ${name}. An edit cannot rename a Release.`);
  if (second) throw new Error(`It holds several Releases (${names}). Paste only the one that you want.`);
  return serverFields.reduce((text, path) => removePath(text, path, 1), chosen.text);
}
