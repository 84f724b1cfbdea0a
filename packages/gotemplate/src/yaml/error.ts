/** A place in a text. Lines and columns count from 1. */
export interface TextPlace {
  line: number;
  column: number;
  /** The whole line, to show under a message. */
  sourceLine: string;
}

export function placeAt(text: string, offset: number): TextPlace {
  const lines = text.slice(0, offset).split('\n');
  const start = lines.at(-1) ?? '';
  const end = text.indexOf('\n', offset);
  const sourceLine = (start + text.slice(offset, end < 0 ? undefined : end)).replace(/\r$/, '');
  return { line: lines.length, column: start.length + 1, sourceLine };
}

export class YamlError extends Error {
  override readonly name = 'YamlError';

  constructor(
    /** What is wrong, without the place. */
    readonly reason: string,
    readonly place?: TextPlace,
  ) {
    super(place ? `line ${place.line}, column ${place.column}: ${reason}` : reason);
  }
}
