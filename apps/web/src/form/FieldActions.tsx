import { ActionIcon, Menu } from '@mantine/core';
import { formatPath } from '@slipway/kubocd';
import { contextExpression, sameValue, type Plain } from '@slipway/kubocd/editing';
import { IconArrowBackUp, IconDots } from '@tabler/icons-react';
import { useRef, useState, type ReactNode } from 'react';
import { ContextPicker } from './ContextPicker';
import { useParameter, useSurroundings } from './form-context';
import { isNullable, typesOf } from './schemas';

const empties: Record<string, [string, Plain]> = {
  string: ['Set to empty text', ''],
  array: ['Set to an empty list', []],
  object: ['Set to an empty map', {}],
};

/** Reset, and the rarer things that one can do with a parameter. */
export function FieldActions(): ReactNode {
  const { hint, path, schema, kind, role, written, set, showAs, shownAs } = useParameter();
  const { contextValues } = useSurroundings();
  const [isPicking, setPicking] = useState(false);
  const more = useRef<HTMLButtonElement>(null);
  const types = typesOf(schema);
  // KuboCD templates the parameters as JSON text, so an expression always yields text.
  const takesText = types.includes('string') || kind === 'text' || kind === 'expression';
  const [emptyLabel, empty] = empties[types[0] ?? ''] ?? [];
  const replace = (value: Plain | undefined): void => {
    showAs();
    set(value);
  };
  return (
    <>
      {written !== undefined && role === 'property' && (
        <ActionIcon
          variant="subtle"
          color="gray"
          size="sm"
          aria-label={`Reset ${hint.label}`}
          title="Reset: take it out of the Release"
          onClick={() => {
            replace(undefined);
            more.current?.focus();
          }}
        >
          <IconArrowBackUp size={15} aria-hidden />
        </ActionIcon>
      )}
      <Menu position="bottom-end" shadow="md">
        <Menu.Target>
          <ActionIcon ref={more} variant="subtle" color="gray" size="sm" aria-label={`More for ${hint.label}`}>
            <IconDots size={15} aria-hidden />
          </ActionIcon>
        </Menu.Target>
        <Menu.Dropdown>
          <Menu.Label ff="monospace">{formatPath(path)}</Menu.Label>
          {takesText && (
            <Menu.Item disabled={contextValues.length === 0} onClick={() => setPicking(true)}>
              Take from the Context…
            </Menu.Item>
          )}
          {takesText && kind !== 'expression' && (
            <Menu.Item onClick={() => showAs('expression')}>Write an expression</Menu.Item>
          )}
          {(kind === 'text' || kind === 'secret') && (
            <Menu.Item onClick={() => showAs('lines')}>Write several lines</Menu.Item>
          )}
          {kind !== 'yaml' && <Menu.Item onClick={() => showAs('yaml')}>Edit as YAML</Menu.Item>}
          {shownAs && <Menu.Item onClick={() => showAs()}>Show the usual field</Menu.Item>}
          {emptyLabel && !sameValue(written, empty) && (
            <Menu.Item onClick={() => replace(empty)}>{emptyLabel}</Menu.Item>
          )}
          {isNullable(schema) && written !== null && <Menu.Item onClick={() => replace(null)}>Set to null</Menu.Item>}
        </Menu.Dropdown>
      </Menu>
      {isPicking && (
        <ContextPicker
          label={hint.label}
          values={contextValues}
          onPick={(keys) => replace(contextExpression(keys))}
          onClose={() => {
            setPicking(false);
            more.current?.focus();
          }}
        />
      )}
    </>
  );
}
