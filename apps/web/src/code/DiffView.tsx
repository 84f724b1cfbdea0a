import { Button, Text, VisuallyHidden } from '@mantine/core';
import { memo, useMemo, useState, type ReactNode } from 'react';
import classes from './code.module.css';
import { diffRows, type DiffRow } from './diff-rows';

interface DiffViewProps {
  label: string;
  /** Absent for something new. */
  before?: string | null;
  /** Absent for something deleted. */
  after?: string | null;
  /** What `after` was one edit ago. The lines that are new since then are marked. */
  earlier?: string;
  /** Unchanged lines shown around each change. */
  context?: number;
}

const rowsAtFirst = 300;
const signs = { added: '+', removed: '−', same: '', gap: '' };

/** A unified diff of two texts. It is plain markup, so a page can hold many. */
export const DiffView = memo(function DiffView({
  label,
  before,
  after,
  earlier,
  context = 3,
}: DiffViewProps): ReactNode {
  const [isWhole, setWhole] = useState(false);
  const rows = useMemo(
    () => diffRows(before ?? '', after ?? '', isWhole ? Infinity : context),
    [before, after, context, isWhole],
  );
  const fresh = useMemo(
    () =>
      new Set(
        diffRows(earlier ?? after ?? '', after ?? '', 0).flatMap(({ kind, newLine }) =>
          kind === 'added' ? [newLine] : [],
        ),
      ),
    [earlier, after],
  );
  if (rows.length === 0) {
    return (
      <Text size="sm" c="dimmed" p="xs">
        No difference.
      </Text>
    );
  }
  const isCut = !isWhole && (rows.length > rowsAtFirst || rows.some((row) => row.kind === 'gap'));
  return (
    <figure className={classes.diff} aria-label={label}>
      {(isWhole ? rows : rows.slice(0, rowsAtFirst)).map((row, index) => (
        <Row key={index} row={row} isFresh={fresh.has(row.newLine)} />
      ))}
      {isCut && (
        <Button variant="subtle" size="compact-xs" ff="text" m={4} onClick={() => setWhole(true)}>
          {rows.length > rowsAtFirst ? `Show all lines (${rows.length - rowsAtFirst} more)` : 'Show unchanged lines'}
        </Button>
      )}
    </figure>
  );
});

function Row({ row, isFresh }: { row: DiffRow; isFresh: boolean }): ReactNode {
  const { kind, oldLine, newLine, text, emphasis } = row;
  return (
    <div className={classes.row} data-kind={kind} data-fresh={isFresh || undefined}>
      <span aria-hidden data-text={oldLine} />
      <span aria-hidden data-text={newLine} />
      <span aria-hidden data-text={signs[kind]} />
      <code>
        {signs[kind] && <VisuallyHidden className={classes.spoken}>{kind}: </VisuallyHidden>}
        {emphasis ? (
          <>
            {text.slice(0, emphasis[0])}
            <mark>{text.slice(...emphasis)}</mark>
            {text.slice(emphasis[1])}
          </>
        ) : (
          text
        )}
      </code>
    </div>
  );
}
