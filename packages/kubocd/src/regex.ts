import { compileRegex } from '@slipway/gotemplate';

/** The pattern as Go compiles it, or undefined if Go would not. */
export function regexOf(pattern: string): ReturnType<typeof compileRegex> | undefined {
  try {
    return compileRegex(pattern);
  } catch {
    return undefined;
  }
}
