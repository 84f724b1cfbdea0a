import { ActionIcon, Button, Group, Text, TextInput } from '@mantine/core';
import type { Registry } from '@rjsf/utils';
import { escapeText, isPlainMap, unescapeText, writeDocument, type PlainMap } from '@slipway/kubocd/editing';
import { IconPlus, IconX } from '@tabler/icons-react';
import { useState, type ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { useParameter, useSurroundings } from '../form-context';
import classes from '../form.module.css';
import { Parameter } from '../Parameter';
import { parametersPath } from '../parameters';
import { declaredKeys, furtherKeys, memberOf } from '../places';
import { focusField } from '../focus-field';
import { blankValue, entrySchema, resolve } from '../schemas';

/** The keys that the user chooses in a free map, and those that the schema does not know, so that none is hidden. */
export function Entries({ id, canAdd, registry }: { id: string; canAdd: boolean; registry: Registry }): ReactNode {
  const parameter = useParameter();
  const { onChange } = useSurroundings();
  const { schema, path, hint, written, fallback, keep, set } = parameter;
  const [newKey, setNewKey] = useState('');
  const map: PlainMap = isPlainMap(written) ? written : {};
  const declared = declaredKeys(schema);
  const name = hint.label || 'the parameters';
  const refusal = (key: string): string | undefined =>
    Object.hasOwn(map, escapeText(key)) || declared.includes(key) ? 'This key is already there.' : undefined;

  function add(): void {
    if (newKey === '' || refusal(newKey)) return;
    const entry = [...path, escapeText(newKey)];
    flushSync(() => {
      onChange(entry, blankValue(resolve(entrySchema(schema, newKey), undefined, registry.schemaUtils)), keep);
      setNewKey('');
    });
    focusField([...parametersPath, ...entry]);
  }

  return (
    <div className={classes.members} data-beside-properties={declared.length > 0 || undefined}>
      {furtherKeys(parameter).map((key, index) => {
        const place = memberOf(parameter, key, entrySchema(schema, unescapeText(key)));
        const rename = (to: string): void =>
          set(
            Object.fromEntries(Object.entries(map).map(([old, value]) => [old === key ? escapeText(to) : old, value])),
          );
        return (
          <div key={index} className={classes.entry}>
            <KeyInput
              label={`Key of ${place.hint.label}`}
              value={unescapeText(key)}
              refusal={refusal}
              onRename={rename}
            />
            <Parameter place={place} registry={registry} />
            <ActionIcon
              variant="subtle"
              color="gray"
              size="sm"
              aria-label={`Remove ${place.hint.label}`}
              onClick={() => onChange(place.path, undefined, keep)}
            >
              <IconX size={15} aria-hidden />
            </ActionIcon>
          </div>
        );
      })}
      {canAdd && (
        <Group gap={6} wrap="nowrap" align="flex-start">
          <TextInput
            id={declared.length === 0 ? id : undefined}
            size="xs"
            flex="0 1 14rem"
            aria-label={`New key in ${name}`}
            placeholder="New key"
            spellCheck={false}
            value={newKey}
            error={refusal(newKey)}
            onChange={(event) => setNewKey(event.target.value)}
            onKeyDown={(event) => {
              if (event.key !== 'Enter') return;
              event.preventDefault();
              add();
            }}
          />
          <Button
            variant="default"
            size="xs"
            px={8}
            flex="none"
            aria-label={`Add to ${name}`}
            leftSection={<IconPlus size={13} aria-hidden />}
            disabled={newKey === ''}
            onClick={add}
          >
            Add
          </Button>
        </Group>
      )}
      {declared.length === 0 && isPlainMap(fallback) && Object.keys(fallback).length > 0 && (
        <Text component="pre" size="xs" c="dimmed" m={0} style={{ whiteSpace: 'pre-wrap' }}>
          {`Added to the default:\n${writeDocument(fallback)}`}
        </Text>
      )}
    </div>
  );
}

interface KeyInputProps {
  label: string;
  value: string;
  refusal: (key: string) => string | undefined;
  onRename: (key: string) => void;
}

/** A key is renamed when its input is left, since a half-typed one could overwrite another. */
function KeyInput({ label, value, refusal, onRename }: KeyInputProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const error =
    typed === undefined || typed === value ? undefined : typed === '' ? 'A key cannot be empty.' : refusal(typed);
  function finish(): void {
    if (typed !== undefined && typed !== value && !error) onRename(typed);
    setTyped(undefined);
  }
  return (
    <TextInput
      size="xs"
      aria-label={label}
      spellCheck={false}
      classNames={{ input: classes.key }}
      value={typed ?? value}
      error={error}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={finish}
      onKeyDown={(event) => event.key === 'Enter' && finish()}
    />
  );
}
