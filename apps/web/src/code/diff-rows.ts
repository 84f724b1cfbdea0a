import { diffLines, type Change } from 'diff';

export interface DiffRow {
  kind: 'same' | 'added' | 'removed' | 'gap';
  text: string;
  oldLine?: number;
  newLine?: number;
  /** The part of a line that differs from its counterpart. */
  emphasis?: [number, number];
}

/** Finding the shortest diff takes quadratic time; beyond this, all is shown as removed and added. */
const maxEditLength = 2000;

/** The lines of a unified diff; none if the texts differ only in their line endings. */
export function diffRows(before: string, after: string, context: number): DiffRow[] {
  const [old, next] = [withLineEnds(before), withLineEnds(after)];
  if (old === next) return [];
  const parts: Partial<Change>[] = (old && next && diffLines(old, next, { maxEditLength })) || [
    { removed: true, value: old },
    { added: true, value: next },
  ];
  let [oldLine, newLine] = [0, 0];
  const groups = parts.map(({ added, removed, value = '' }) =>
    value
      .split('\n')
      .slice(0, -1)
      .map<DiffRow>((text) => ({
        kind: added ? 'added' : removed ? 'removed' : 'same',
        text,
        oldLine: added ? undefined : ++oldLine,
        newLine: removed ? undefined : ++newLine,
      })),
  );
  return groups.flatMap((rows, index) => {
    const previous = groups[index - 1];
    if (rows[0]?.kind === 'added' && previous?.[0]?.kind === 'removed' && previous.length === rows.length) {
      rows.forEach((row, i) => emphasise(previous[i] ?? row, row));
    }
    if (rows[0]?.kind !== 'same') return rows;
    const [head, tail] = [index === 0 ? 0 : context, index === groups.length - 1 ? 0 : context];
    const hidden = rows.length - head - tail;
    if (hidden <= 1) return rows;
    return [...rows.slice(0, head), { kind: 'gap', text: `${hidden} unchanged lines` }, ...rows.slice(head + hidden)];
  });
}

function withLineEnds(text: string): string {
  return text && text.replaceAll('\r\n', '\n').replace(/(?<!\n)$/, '\n');
}

function emphasise(removed: DiffRow, added: DiffRow): void {
  const shorter = Math.min(removed.text.length, added.text.length);
  let [start, end] = [0, 0];
  while (start < shorter && removed.text[start] === added.text[start]) start++;
  while (start + end < shorter && removed.text.at(-1 - end) === added.text.at(-1 - end)) end++;
  for (const row of [removed, added]) row.emphasis = [start, row.text.length - end];
}
