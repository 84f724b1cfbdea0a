import { isPlainMap, removePath, setPath, valueAt } from '@slipway/kubocd/editing';
import type { Path, Plain, PlainMap } from '@slipway/kubocd/editing';

export const parametersPath = ['spec', 'parameters'];

/** A Release's parameters as written. Undefined if they are no map, as when they are one template string. */
export function parametersOf(release: Plain | undefined): PlainMap | undefined {
  const parameters = valueAt(release, parametersPath) ?? {};
  return isPlainMap(parameters) ? parameters : undefined;
}

/** A Release's text after one change in its form. */
export function withParameter(text: string, path: Path, value: Plain | undefined, keep: number): string {
  const field = [...parametersPath, ...path];
  if (value !== undefined) return setPath(text, field, value);
  return removePath(text, field, keep === 0 ? 1 : parametersPath.length + keep);
}
