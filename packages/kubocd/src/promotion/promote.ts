import {
  isPlainMap,
  readPath,
  removePath,
  sameValue,
  setPath,
  valueAt,
  type Path,
  type Plain,
  type PlainMap,
} from '../editing/index.js';
import { formatPath } from '../json.js';
import type { Difference } from './differences.js';
import { leavesOf } from './leaves.js';
import { localReasonAt, localReasonsOf } from './local.js';

const parameters = ['spec', 'parameters'];

function written(text: string, path: Path, value: Plain | undefined): string {
  return value === undefined ? removePath(text, path, 1) : setPath(text, path, value);
}

/** The target's text with the source's side of these differences. A deliberate one is left, even if it is given. */
export function promote(targetText: string, differences: readonly Difference[]): string {
  return differences
    .filter(({ stays }) => !stays)
    .reduce((text, { path, source }) => written(text, path, source), targetText);
}

export interface PatchResult {
  text: string;
  /** The local parameters that the patch would have changed. */
  kept: { name: string; reason: string }[];
}

/** Merges `patch` into a Release's parameters, where null removes one. Local parameters keep their values. */
export function patchParameters(releaseText: string, patch: PlainMap): PatchResult {
  const release = readPath(releaseText);
  const current = valueAt(release, parameters) ?? {};
  const reasons = localReasonsOf(release);
  const result: PatchResult = { text: releaseText, kept: [] };
  for (const { path, value } of leavesOf(patch)) {
    if (!isPlainMap(current))
      throw new Error('Its parameters are one template text, which only its editor can change.');
    const wanted = value ?? undefined;
    const present = valueAt(current, path);
    // Merging an empty map into a map changes nothing.
    if (sameValue(present, wanted) || (isPlainMap(wanted) && isPlainMap(present))) continue;
    const reason = localReasonAt(reasons, path);
    if (reason === undefined) result.text = written(result.text, [...parameters, ...path], wanted);
    else result.kept.push({ name: formatPath(path), reason });
  }
  return result;
}
