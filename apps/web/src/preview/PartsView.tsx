import { SegmentedControl, Text, TextInput, VisuallyHidden } from '@mantine/core';
import { IconSearch } from '@tabler/icons-react';
import { memo, useLayoutEffect, useRef, useState, type ReactNode } from 'react';
import { CodeView } from '../code/CodeView';
import { TextActions } from '../code/TextActions';
import { changeColours, PartDiff } from './PartDiff';
import { compareParts, joinParts, type Part, type PartChange } from './parts';
import classes from './preview.module.css';

interface PartsViewProps {
  label: string;
  parts: Part[];
  /** What the current Release renders, when there is one to compare with. */
  current?: Part[];
  fileName: string;
  language?: 'yaml' | 'text';
  /** Goes first in the toolbar. */
  lead?: ReactNode;
}

const signs = { added: '+', removed: '−', changed: '•', same: undefined };

/** A list of rendered things beside their text, or beside their differences from the current Release. */
export const PartsView = memo(function PartsView({
  label,
  parts,
  current,
  fileName,
  language,
  lead,
}: PartsViewProps): ReactNode {
  const [search, setSearch] = useState('');
  const [chosenId, setChosenId] = useState<string>();
  const [chosenView, setView] = useState<string>();
  const [[earlier, latest], remember] = useState<[Part[], Part[]]>([parts, parts]);
  if (latest !== parts) remember([latest, parts]);
  const sought = search.trim().toLowerCase();
  const all = compareParts(current ?? parts, parts);
  const found = sought
    ? all.filter((part) => `${part.kind} ${part.name}\n${part.after ?? part.before}`.toLowerCase().includes(sought))
    : all;
  const chosen = found.find(({ id }) => id === chosenId);
  const shown = chosen ? [chosen] : found;
  const changed = shown.filter(({ change }) => change !== 'same');
  const view = chosenView ?? (changed.length > 0 ? 'Changes' : 'Full');
  const text = joinParts(
    shown.flatMap(({ after, ...part }) => (after === undefined ? [] : [{ ...part, text: after }])),
  );

  return (
    <>
      <div className={classes.toolbar}>
        {lead}
        <TextInput
          type="search"
          size="xs"
          flex={1}
          aria-label={`Search ${label.toLowerCase()}`}
          placeholder="Search"
          leftSection={<IconSearch size={14} aria-hidden />}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
        {current && (
          <SegmentedControl
            size="xs"
            flex="none"
            aria-label="View"
            data={['Changes', 'Full']}
            value={view}
            onChange={setView}
          />
        )}
        <TextActions text={text} fileName={fileName} />
      </div>
      <div className={classes.split}>
        {all.length > 1 && (
          <ul className={classes.list} aria-label={`List of ${label.toLowerCase()}`}>
            <li>
              <button type="button" aria-current={!chosen} onClick={() => setChosenId(undefined)}>
                <b>{sought ? `${found.length} of ${all.length}` : `All ${all.length}`}</b>
              </button>
            </li>
            {found.map((part) => (
              <Entry key={part.id} part={part} isChosen={part === chosen} onChoose={() => setChosenId(part.id)} />
            ))}
          </ul>
        )}
        {shown.length === 0 || (view === 'Changes' && changed.length === 0) ? (
          <Text size="sm" c="dimmed" p="sm">
            {all.length === 0
              ? 'This Release renders none.'
              : shown.length === 0
                ? 'Nothing matches.'
                : 'The same as in the current Release.'}
          </Text>
        ) : view === 'Changes' ? (
          <Changes label={label} changed={changed} parts={parts} earlier={earlier} />
        ) : (
          <CodeView
            key={`${chosen?.id} ${sought}`}
            label={label}
            value={text}
            language={language}
            markChanges
            find={sought}
            maxHeight="fill"
          />
        )}
      </div>
    </>
  );
});

interface ChangesProps {
  label: string;
  changed: PartChange[];
  parts: Part[];
  /** The parts one edit ago. */
  earlier: Part[];
}

/** The diff of each part that changes, scrolled to what the last edit did. */
function Changes({ label, changed, parts, earlier }: ChangesProps): ReactNode {
  const scroller = useRef<HTMLElement>(null);
  const earlierTexts = new Map(earlier.map(({ id, text }) => [id, text]));
  useLayoutEffect(() => {
    const view = scroller.current;
    const tops = [...(view?.querySelectorAll<HTMLElement>('[data-fresh]') ?? [])].map(
      (row) => row.getBoundingClientRect().top - (view?.getBoundingClientRect().top ?? 0),
    );
    if (view && tops[0] !== undefined && !tops.some((top) => top >= 0 && top < view.clientHeight * 0.9)) {
      view.scrollTop += tops[0] - view.clientHeight / 3;
    }
  }, [parts]);
  return (
    <section
      ref={scroller}
      className={classes.scroller}
      aria-label={`Changes to the ${label.toLowerCase()}`}
      // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it.
      tabIndex={0}
    >
      {changed.map((part) => (
        <PartDiff key={part.id} part={part} earlier={earlierTexts.get(part.id)} />
      ))}
    </section>
  );
}

function Entry({ part, isChosen, onChoose }: { part: PartChange; isChosen: boolean; onChoose: () => void }): ReactNode {
  const { kind, name, note, change } = part;
  const description = [kind, name, note, change !== 'same' && change].filter(Boolean).join(', ');
  return (
    <li>
      <button
        type="button"
        aria-current={isChosen}
        title={description}
        data-sign={signs[change]}
        style={{ ['--sign' as string]: `var(--mantine-color-${changeColours[change]}-text)` }}
        onClick={onChoose}
      >
        <b>{kind}</b> <span>{note ? `${name} · ${note}` : name}</span>
        {change !== 'same' && <VisuallyHidden component="i"> {change}</VisuallyHidden>}
      </button>
    </li>
  );
}
