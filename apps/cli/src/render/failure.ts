import { placedIn, type Failure } from '@slipway/kubocd';
import type { SourceFile } from './source-file.js';

export interface Sources {
  release?: SourceFile;
  package?: SourceFile;
}

export type LocatedFailure = Failure & { file?: string };

export function locate(failure: Failure, sources: Sources): LocatedFailure {
  const inRelease = failure.stage === 'release' || failure.path?.[0] === 'spec';
  const source = inRelease ? sources.release : sources.package;
  const placed = source && failure.line === undefined ? placedIn(source.text, failure) : failure;
  return placed.line === undefined ? placed : { ...placed, file: source?.path };
}

const SHOWN_COLUMNS = 60;

export function describe({ stage, message, file, line, place }: LocatedFailure): string {
  const head = `${stage} error: ${message}${file ? `\n  at ${file}:${line}` : ''}`;
  if (!place) return head;
  const start = Math.max(0, place.column - SHOWN_COLUMNS);
  const shown = place.sourceLine.slice(start, place.column + SHOWN_COLUMNS).replace(/\p{Cc}/gu, ' ');
  const gutter = ' '.repeat(String(place.line).length);
  return [head, `  ${place.line} | ${shown}`, `  ${gutter} | ${' '.repeat(place.column - 1 - start)}^`].join('\n');
}
