import { placedIn, type Failure } from '@slipway/kubocd';
import type { SourceFile } from './source-file.js';

export interface Sources {
  release?: SourceFile;
  package?: SourceFile;
}

export type LocatedFailure = Failure & { file?: string };

/** Adds the file, where the failure's place can be found in one. Otherwise the place is in rendered text. */
export function locate(failure: Failure, sources: Sources): LocatedFailure {
  // Reading a Package has placed its failures already.
  if (failure.stage === 'package') return { ...failure, file: failure.place && sources.package?.path };
  if (!failure.path) return failure;
  const inRelease = failure.stage === 'release' || failure.path[0] === 'spec';
  const source = inRelease ? sources.release : sources.package;
  const placed = source ? placedIn(source.text, failure) : failure;
  return placed === failure ? failure : { ...placed, file: source?.path };
}

const SHOWN_COLUMNS = 60;

export function describe({ stage, message, file, place }: LocatedFailure): string {
  const head = `${stage} error: ${message}`;
  if (!place) return head;
  const start = Math.max(0, place.column - SHOWN_COLUMNS);
  const shown = place.sourceLine.slice(start, place.column + SHOWN_COLUMNS).replace(/\p{Cc}/gu, ' ');
  const gutter = ' '.repeat(String(place.line).length);
  return [
    head,
    ...(file ? [`  at ${file}:${place.line}:${place.column}`] : []),
    `  ${place.line} | ${shown}`,
    `  ${gutter} | ${' '.repeat(place.column - 1 - start)}^`,
  ].join('\n');
}
