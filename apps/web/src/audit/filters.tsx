import { TextInput } from '@mantine/core';
import { useId, useState, type ReactNode } from 'react';
import { SearchBox } from '../page/SearchBox';
import classes from './filters.module.css';

interface FilterProps {
  label: string;
  value: string | undefined;
  onChange: (value: string | undefined) => unknown;
}

/** Matches a whole name, so it offers those that have been on screen. */
export function NameFilter({ shown, ...box }: FilterProps & { shown: (string | null)[] | undefined }): ReactNode {
  const id = useId();
  const [names, setNames] = useState<string[]>([]);
  const fresh = [...new Set(shown)].filter((name): name is string => Boolean(name) && !names.includes(name ?? ''));
  if (fresh.length > 0) setNames([...names, ...fresh].sort());
  return (
    <>
      <SearchBox {...box} flex="1 1 10rem" className={classes.suggesting} list={id} />
      <datalist id={id}>
        {names.map((name) => (
          <option key={name}>{name}</option>
        ))}
      </datalist>
    </>
  );
}

/** The instant that a URL names, if it names one. */
export function instantOf(text: string | undefined): string | undefined {
  return new Date(text ?? '').toJSON() ?? undefined;
}

/** Shows the reader's own clock, but puts an instant in the URL, so that a link means the same in every time zone. */
export function TimeFilter({ label, value, onChange }: FilterProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const time = new Date(value ?? '');
  const local = new Date(time.getTime() - time.getTimezoneOffset() * 60_000).toJSON()?.slice(0, 19);
  return (
    <TextInput
      type="datetime-local"
      step={1}
      max="9999-12-31T23:59:59"
      aria-label={label}
      leftSection={label}
      leftSectionWidth={50}
      leftSectionProps={{ style: { fontSize: 'var(--mantine-font-size-xs)' } }}
      value={typed ?? local ?? ''}
      onChange={({ currentTarget }) => {
        setTyped(currentTarget.value);
        onChange(instantOf(currentTarget.value));
      }}
      onBlur={() => setTyped(undefined)}
    />
  );
}
