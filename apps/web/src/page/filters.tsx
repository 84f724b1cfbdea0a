import { Button, Group, NativeSelect, Pill, type NativeSelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import type { TextSearch } from './search';

export interface FilterProps<Key extends string> {
  filters: TextSearch<Key>;
  /** Gets only the filters that change; undefined removes one. */
  onChange: (changed: TextSearch<Key>) => unknown;
}

interface FilterBarProps<Key extends string> extends FilterProps<Key> {
  /** Filters that only a link sets. They are shown so that they can be removed. */
  linked?: Partial<Record<Key, string>>;
  children: ReactNode;
}

export function FilterBar<Key extends string>({ filters, onChange, linked, children }: FilterBarProps<Key>): ReactNode {
  const active = (Object.keys(filters) as Key[]).filter((key) => filters[key]);
  const clear = (keys: Key[]): unknown =>
    onChange(Object.fromEntries(keys.map((key) => [key, undefined])) as TextSearch<Key>);
  return (
    <Group component="search" gap="xs" mb="sm" align="center">
      {children}
      {active
        .filter((key) => linked?.[key])
        .map((key) => (
          <Pill
            key={key}
            withRemoveButton
            onRemove={() => clear([key])}
            removeButtonProps={{
              'aria-label': `Remove the filter ${linked?.[key]}`,
              'aria-hidden': false,
              tabIndex: 0,
            }}
          >
            {linked?.[key]}: {filters[key]}
          </Pill>
        ))}
      {active.length > 0 && (
        <Button variant="subtle" size="compact-sm" onClick={() => clear(active)}>
          Clear filters
        </Button>
      )}
    </Group>
  );
}

interface ChoiceFilterProps extends Omit<NativeSelectProps, 'value' | 'onChange' | 'label' | 'data'> {
  label: string;
  /** The wording of no choice. */
  all: string;
  choices: string[];
  value: string | undefined;
  onChange: (value: string | undefined) => unknown;
}

export function ChoiceFilter({ label, all, choices, value, onChange, ...select }: ChoiceFilterProps): ReactNode {
  return (
    <NativeSelect
      aria-label={label}
      data={[{ value: '', label: all }, ...new Set(value ? [...choices, value] : choices)]}
      value={value ?? ''}
      onChange={({ currentTarget }) => onChange(currentTarget.value || undefined)}
      {...select}
    />
  );
}
