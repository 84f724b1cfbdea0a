import { Group, Radio, Select, Switch } from '@mantine/core';
import type { WidgetProps } from '@rjsf/utils';
import { escapeText, mapStrings, sameValue } from '@slipway/kubocd/editing';
import { useMemo, type FocusEvent, type ReactNode } from 'react';
import { useParameter } from '../form-context';
import { choicesOf } from '../schemas';
import { shownText } from '../values';
import { inputProps } from './input-props';

/** A select that stays quick with thousands of choices: it is searched, and renders a hundred, only while open. */
export const longListProps = {
  size: 'xs',
  searchable: true,
  allowDeselect: false,
  limit: 100,
  nothingFoundMessage: 'Nothing matches',
  comboboxProps: { keepMounted: false },
  onFocus: (event: FocusEvent<HTMLInputElement>): void => event.target.select(),
} as const;

const maxRadios = 8;

export function SelectWidget({ id, onChange }: WidgetProps): ReactNode {
  const parameter = useParameter();
  const { schema, hint, written, fallback } = parameter;
  const { choices, data, index } = useMemo(() => {
    const value = written === undefined && fallback !== undefined ? mapStrings(fallback, escapeText) : written;
    const listed = choicesOf(schema) ?? [];
    const isListed = value === undefined || listed.some((choice) => sameValue(choice.value, value));
    const all = isListed
      ? listed
      : [{ value, label: value === null ? 'null' : shownText(value) || '(other)' }, ...listed];
    return {
      choices: all,
      data: all.map(({ label }, i) => ({ value: String(i), label })),
      index: all.findIndex((choice) => sameValue(choice.value, value)),
    };
  }, [schema, written, fallback]);
  const choose = (next: string | null): void => onChange(choices[Number(next)]?.value);

  if (hint.widget === 'radio' && choices.length <= maxRadios) {
    return (
      <Radio.Group size="xs" aria-label={hint.label} value={String(index)} onChange={choose}>
        <Group gap="sm" mih={30}>
          {data.map((choice) => (
            <Radio key={choice.value} {...choice} />
          ))}
        </Group>
      </Radio.Group>
    );
  }
  return (
    <Select
      {...longListProps}
      {...inputProps(id, parameter)}
      placeholder={hint.placeholder ?? 'Choose one'}
      data={data}
      value={index < 0 ? null : String(index)}
      onChange={choose}
    />
  );
}

export function CheckboxWidget({ id, onChange }: WidgetProps): ReactNode {
  const parameter = useParameter();
  const { written, fallback } = parameter;
  const value = written === undefined ? fallback : written;
  const { attributes, 'aria-label': label } = inputProps(id, parameter);
  return (
    <Group gap="xs" mih={30} fz="xs" c="dimmed">
      <Switch
        id={id}
        aria-label={label}
        {...attributes.input}
        checked={value === true}
        onChange={({ target }) => onChange(target.checked)}
      />
      {value === null ? 'null' : value === undefined ? 'not set' : written === undefined && 'default'}
    </Group>
  );
}
