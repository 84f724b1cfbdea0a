import type { Source, Span } from '../syntax/nodes.js';
import { byteLength } from '../values/bytes.js';

const SHOWN_CALLERS = 8;

/** An expression in a template, and the definition that it is part of. */
export interface Site {
  readonly source: Source;
  readonly definition: string;
  readonly span: Span;
  /** The function that is called here, if any. */
  readonly callee?: string;
}

export interface Place {
  /** The name that the text was parsed under. */
  readonly template: string;
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
  readonly sourceLine: string;
}

/** A template went past a limit. Functions that swallow errors must let this one through: see `attempt`. */
export class LimitError extends Error {
  override readonly name = 'LimitError';
}

/** The message reads as Go's. The place is the innermost one, and `reason` is what went wrong there. */
export class TemplateError extends Error implements Place {
  override readonly name = 'TemplateError';
  readonly template: string;
  readonly line: number;
  readonly column: number;
  readonly sourceLine: string;

  constructor(
    message: string,
    readonly reason: string,
    place: Place,
    /** The `include`, `tpl` and `template` calls that led there, outermost first. */
    readonly callers: readonly Place[] = [],
    cause?: unknown,
  ) {
    super(message, { cause });
    this.template = place.template;
    this.line = place.line;
    this.column = place.column;
    this.sourceLine = place.sourceLine;
  }

  get isLimit(): boolean {
    return this.cause instanceof LimitError;
  }
}

function locate({ name, text }: Source, at: number): Place {
  let [line, lineStart] = [1, 0];
  for (let next = text.indexOf('\n'); next >= 0 && next < at; next = text.indexOf('\n', lineStart)) {
    line++;
    lineStart = next + 1;
  }
  const lineEnd = text.indexOf('\n', lineStart);
  const sourceLine = text.slice(lineStart, lineEnd < 0 ? undefined : lineEnd).replace(/\r$/, '');
  return { template: name, line, column: at - lineStart + 1, sourceLine };
}

export function syntaxError(source: Source, at: number, reason: string): TemplateError {
  const place = locate(source, at);
  return new TemplateError(`template: ${source.name}:${place.line}: ${reason}`, reason, place);
}

export function siteText({ source, span }: Site): string {
  return source.text.slice(span.start, span.end);
}

function describe(site: Site, { template, line, column, sourceLine }: Place): string {
  // Go counts the bytes before the place.
  const offset = byteLength(sourceLine.slice(0, column - 1));
  const calling = site.callee ? `error calling ${site.callee}: ` : '';
  return `template: ${template}:${line}:${offset}: executing "${site.definition}" at <${siteText(site)}>: ${calling}`;
}

export function executionError(site: Site, stack: readonly Site[], reason: string, cause?: unknown): TemplateError {
  const half = SHOWN_CALLERS / 2;
  const shown = stack.length > SHOWN_CALLERS ? [...stack.slice(0, half), ...stack.slice(-half)] : stack;
  const callers = shown.map((caller) => ({ caller, place: locate(caller.source, caller.span.at) }));
  const path = callers.map(({ caller, place }) => (caller.callee ? describe(caller, place) : '')).join('');
  const place = locate(site.source, site.span.at);
  const places = callers.map((each) => each.place);
  return new TemplateError(path + describe(site, place) + reason, reason, place, places, cause);
}

/** JavaScript's own refusals, of a stack too deep or a string too long, are limits too. */
export function asLimit(error: unknown): LimitError | undefined {
  if (error instanceof LimitError) return error;
  const isExhausted = error instanceof RangeError || (error instanceof Error && error.name === 'InternalError');
  return isExhausted
    ? new LimitError(`the template nests too deeply or grows too large (${error.message})`)
    : undefined;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** For functions that turn an error into a value, as `toJson` does. A limit still ends the run. */
export function attempt<T>(action: () => T, fallback: (message: string) => T): T {
  try {
    return action();
  } catch (error) {
    if (asLimit(error) || (error instanceof TemplateError && error.isLimit)) throw error;
    return fallback(messageOf(error));
  }
}
