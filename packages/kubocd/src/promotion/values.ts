import { sameValue, valueAt, type PlainMap } from '../editing/index.js';
import { unequalLeaves, type UnequalLeaf } from './leaves.js';

/** The first step of `path` is the module. */
export interface ValueDifference extends UnequalLeaf {
  /** `context` if the cluster alone explains it; `release` if the version or the parameters have a part in it. */
  cause: 'context' | 'release';
}

/** Each argument maps modules to values. `sourceOnTarget` is the source's Release, rendered on the target's cluster. */
export function valueDifferencesOf(source: PlainMap, target: PlainMap, sourceOnTarget?: PlainMap): ValueDifference[] {
  return unequalLeaves(source, target).map((leaf) => ({
    ...leaf,
    cause: sourceOnTarget && sameValue(valueAt(sourceOnTarget, leaf.path), leaf.target) ? 'context' : 'release',
  }));
}
