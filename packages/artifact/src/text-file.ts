import { readFileSync } from 'node:fs';

/** A file that a person wrote, or descriptor 0 for standard input. Bytes that are not UTF-8 are refused, not replaced. */
export function readTextFile(path: string | 0): string {
  const name = path === 0 ? 'standard input' : path;
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(readFileSync(path));
  } catch (error) {
    const reason = error instanceof TypeError ? 'it is not UTF-8 text. Save it as UTF-8.' : (error as Error).message;
    throw new Error(`Cannot read ${name}: ${reason}`, { cause: error });
  }
}
