import type { Source, Span } from '../syntax/nodes.js';
import type { Value } from '../values/value.js';
import type { Site } from './errors.js';
import type { TemplateFunction } from './function.js';
import type { Run } from './run.js';

/**
 * Go tells a nil that was found in a map or list (`null`) from having no value at all (`undefined`): reading a field
 * of the first fails, and of the second gives nothing again. Passing through a pipeline turns one into the other.
 */
export type Found = Value | undefined;

/** One running template. */
export interface Frame {
  readonly run: Run;
  readonly variables: Found[];
  output: string;
}

/** Templates are compiled to closures of this shape, once. */
export type Evaluator<T = Found> = (dot: Found, frame: Frame) => T;

/** What the compiler knows of the definition that it works on. */
export interface Unit {
  readonly source: Source;
  readonly definition: string;
  readonly findFunction: (name: string) => TemplateFunction | undefined;
}

export function siteOf({ source, definition }: Unit, span: Span, callee?: string): Site {
  return { source, definition, span, callee };
}

/** For mistakes that show in the text, but that Go reports only when it reaches them. */
export function failing(site: Site, reason: string): Evaluator<never> {
  return (_, frame) => frame.run.fail(site, reason);
}
