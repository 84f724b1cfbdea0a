import { Group, Slider, TextInput } from '@mantine/core';
import type { WidgetProps } from '@rjsf/utils';
import { useState, type KeyboardEvent, type ReactNode } from 'react';
import { useParameter } from '../form-context';
import { typesOf } from '../schemas';
import { readNumber, shownText } from '../values';
import { inputProps } from './input-props';

const steps: Record<string, number> = { ArrowUp: 1, ArrowDown: -1 };

/** A text input, as the browser's number input rounds long integers and hides what it cannot read. */
export function UpDownWidget({ id, onChange }: WidgetProps): ReactNode {
  const parameter = useParameter();
  const { schema, hint, role, written, fallback } = parameter;
  const { minimum = -Infinity, maximum = Infinity, multipleOf } = schema;
  // `1.` and `1.50` are on their way to a number, and must not be rewritten under the cursor.
  const [typed, setTyped] = useState<string>();
  const value = written === undefined ? fallback : written;
  const shared = inputProps(id, parameter);

  function change(text: string): void {
    setTyped(text);
    onChange(text.trim() === '' && role === 'property' ? undefined : readNumber(text));
  }

  function step(event: KeyboardEvent): void {
    const [direction, from] = [steps[event.key], value ?? 0];
    if (!direction || typeof from !== 'number') return;
    event.preventDefault();
    const next = Number((from + direction * (multipleOf ?? 1)).toPrecision(16));
    change(String(Math.min(Math.max(next, minimum), maximum)));
  }

  return (
    <Group gap="sm" wrap="nowrap">
      <TextInput
        {...shared}
        flex={hint.isHalfWidth ? 1 : '0 1 10rem'}
        autoComplete="off"
        inputMode={minimum >= 0 ? 'decimal' : undefined}
        placeholder={shared.placeholder ?? shownText(fallback)}
        value={typed ?? shownText(value)}
        onChange={({ target }) => change(target.value)}
        onKeyDown={step}
        onBlur={() => setTyped(undefined)}
      />
      {hint.widget === 'slider' && Number.isFinite(maximum - minimum) && (
        <Slider
          flex="1 0 55%"
          size="sm"
          thumbLabel={`${hint.label} slider`}
          min={minimum}
          max={maximum}
          step={multipleOf ?? (typesOf(schema).includes('integer') ? 1 : (maximum - minimum) / 100)}
          value={typeof value === 'number' ? value : minimum}
          onChange={(next) => onChange(next)}
        />
      )}
    </Group>
  );
}
