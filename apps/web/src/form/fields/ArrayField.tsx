import { ActionIcon, Button } from '@mantine/core';
import type { FieldProps } from '@rjsf/utils';
import { IconArrowUp, IconPlus, IconX } from '@tabler/icons-react';
import { useRef, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useParameter } from '../form-context';
import classes from '../form.module.css';
import { Parameter } from '../Parameter';
import { parametersPath } from '../parameters';
import { memberOf } from '../places';
import { focusField } from '../focus-field';
import { asSchema, blankValue, resolve } from '../schemas';

export function ArrayField({ registry }: FieldProps): ReactNode {
  const parameter = useParameter();
  const { schema, path, hint, written, role, isRequired, set } = parameter;
  const addButton = useRef<HTMLButtonElement>(null);
  const items = Array.isArray(written) ? written : [];
  const itemSchema = asSchema(schema.items);

  function add(): void {
    flushSync(() => set([...items, blankValue(resolve(itemSchema, undefined, registry.schemaUtils))]));
    focusField([...parametersPath, ...path, items.length]);
  }

  function remove(index: number): void {
    flushSync(() =>
      set(items.length === 1 && role === 'property' && !isRequired ? undefined : items.toSpliced(index, 1)),
    );
    addButton.current?.focus();
  }

  return (
    <div className={classes.members}>
      {items.map((item, index) => {
        const place = memberOf(parameter, index, itemSchema);
        return (
          <fieldset
            key={index}
            className={classes.item}
            aria-label={typeof item === 'object' ? place.hint.label : undefined}
          >
            <Parameter place={place} registry={registry} />
            <ActionIcon
              variant="subtle"
              color="gray"
              size="sm"
              aria-label={`Move ${place.hint.label} up`}
              style={{ visibility: index === 0 ? 'hidden' : undefined }}
              onClick={() => set(items.toSpliced(index, 1).toSpliced(index - 1, 0, item))}
            >
              <IconArrowUp size={15} aria-hidden />
            </ActionIcon>
            <ActionIcon
              variant="subtle"
              color="gray"
              size="sm"
              aria-label={`Remove ${place.hint.label}`}
              onClick={() => remove(index)}
            >
              <IconX size={15} aria-hidden />
            </ActionIcon>
          </fieldset>
        );
      })}
      <div>
        <Button
          ref={addButton}
          variant="default"
          size="xs"
          px={8}
          aria-label={`Add to ${hint.label}`}
          leftSection={<IconPlus size={13} aria-hidden />}
          disabled={items.length >= (schema.maxItems ?? Infinity)}
          onClick={add}
        >
          Add
        </Button>
      </div>
    </div>
  );
}
