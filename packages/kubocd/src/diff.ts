import { createTwoFilesPatch, FILE_HEADERS_ONLY } from 'diff';

/** Finding the shortest diff takes quadratic time in the number of changed lines. */
const maxChangedLines = 2000;

export function unifiedDiff(
  before: string | null | undefined,
  after: string | null | undefined,
  name = 'document',
): string {
  if ((before ?? '') === (after ?? '')) return '';
  const options = { stripTrailingCr: true, headerOptions: FILE_HEADERS_ONLY, maxEditLength: maxChangedLines };
  return (
    createTwoFilesPatch(`a/${name}`, `b/${name}`, before ?? '', after ?? '', undefined, undefined, options) ??
    `More than ${maxChangedLines} lines differ.\n`
  );
}
