import {
  isPlainMap,
  readPath,
  removePath,
  setPath,
  valueAt,
  writeDocument,
  YamlTextError,
  type Path,
  type Plain,
} from '../editing/index.js';
import { formatPath } from '../json.js';

/** It holds a YAML map from a parameter's path to the reason why its value belongs to this cluster. */
const annotation = ['metadata', 'annotations', 'slipway/local-parameters'];

/** The reasons of a parsed Release, by parameter. A mark without a reason does not count. */
export function localReasonsOf(release: Plain | undefined): Map<string, string> {
  const text = valueAt(release, annotation);
  const marks = typeof text === 'string' ? readMarks(text) : undefined;
  const entries = Object.entries(isPlainMap(marks) ? marks : {});
  return new Map(entries.flatMap(([name, reason]) => (typeof reason === 'string' && reason ? [[name, reason]] : [])));
}

function readMarks(text: string): Plain | undefined {
  try {
    return readPath(text);
  } catch (error) {
    // A mistyped annotation marks nothing, so its parameters show up as unexplained.
    if (error instanceof YamlTextError) return undefined;
    throw error;
  }
}

export function withLocalReasons(text: string, reasons: ReadonlyMap<string, string>): string {
  if (reasons.size === 0) return removePath(text, annotation, 1);
  return setPath(text, annotation, writeDocument(Object.fromEntries(reasons)));
}

function isWithin(inner: string, outer: string): boolean {
  return inner === outer || inner.startsWith(`${outer}.`) || inner.startsWith(`${outer}[`);
}

/** A mark covers what is below it, and what is above it too, since replacing that would replace it. */
export function localReasonAt(reasons: ReadonlyMap<string, string>, parameter: Path): string | undefined {
  const name = formatPath(parameter);
  return [...reasons].find(([marked]) => name === '' || isWithin(name, marked) || isWithin(marked, name))?.[1];
}
