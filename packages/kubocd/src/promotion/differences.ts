import { isPlainMap, readPath, valueAt, type Path, type Plain } from '../editing/index.js';
import { formatPath } from '../json.js';
import { standInsIn } from '../plan/secrets/stand-in.js';
import { unequalLeaves, type UnequalLeaf } from './leaves.js';
import { localReasonAt, localReasonsOf } from './local.js';

export interface Difference extends UnequalLeaf {
  kind: 'version' | 'parameter' | 'setting';
  /** The parameter's path, or else the path below `spec`. */
  name: string;
  /** Present for a deliberate difference, which no promotion carries over. */
  stays?: { cause: 'secret' | 'local' | 'state'; reason: string };
}

const states = new Set<Path[number] | undefined>(['suspended', 'protected', 'debug']);

/** How the specs of two Releases differ. Both texts are masked: a stand-in is what tells a secret. */
export function differencesOf(sourceText: string, targetText: string): Difference[] {
  const [source, target] = [readPath(sourceText), readPath(targetText)];
  const reasons = new Map([...localReasonsOf(source), ...localReasonsOf(target)]);
  // The target namespace is part of what makes the two the same Release.
  return unequalLeaves(valueAt(source, ['spec']), valueAt(target, ['spec']), ['spec'])
    .filter(({ path }) => path[1] !== 'targetNamespace')
    .map((leaf) => ({ ...leaf, ...nameOf(leaf.path), stays: whyItStays(leaf, reasons) }));
}

function nameOf(path: Path): Pick<Difference, 'kind' | 'name'> {
  const name = formatPath(path.slice(1));
  if (path[1] === 'parameters') return { kind: 'parameter', name: formatPath(path.slice(2)) || name };
  return { kind: name === 'package.tag' || name === 'package.repository' ? 'version' : 'setting', name };
}

function whyItStays({ path, source, target }: UnequalLeaf, reasons: Map<string, string>): Difference['stays'] {
  if (holdsSecret(source) || holdsSecret(target)) return { cause: 'secret', reason: 'Secrets stay on their cluster.' };
  if (states.has(path[1])) return { cause: 'state', reason: 'This is set on each cluster by itself.' };
  const reason = path[1] === 'parameters' ? localReasonAt(reasons, path.slice(2)) : undefined;
  return reason === undefined ? undefined : { cause: 'local', reason };
}

function holdsSecret(value: Plain | undefined): boolean {
  if (Array.isArray(value) || isPlainMap(value)) return Object.values(value).some(holdsSecret);
  return typeof value === 'string' && standInsIn(value).length > 0;
}
