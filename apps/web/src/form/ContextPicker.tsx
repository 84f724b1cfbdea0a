import { Modal, NavLink, ScrollArea, Text, TextInput } from '@mantine/core';
import { formatPath, type ContextValue } from '@slipway/kubocd';
import { contextExpression } from '@slipway/kubocd/editing';
import { isStandIn } from '@slipway/kubocd/plan';
import { useState, type ReactNode } from 'react';
import { shownText } from './values';

interface ContextPickerProps {
  label: string;
  values: ContextValue[];
  onPick: (keys: string[]) => void;
  onClose: () => void;
}

const maxShown = 100;

export function ContextPicker({ label, values, onPick, onClose }: ContextPickerProps): ReactNode {
  const [search, setSearch] = useState('');
  const found = values
    .map(({ path, value, layer }) => ({ keys: path.map(String), name: formatPath(path), value, layer }))
    .filter(({ keys, value }) => typeof value !== 'object' && !isStandIn(shownText(value)) && contextExpression(keys))
    .filter(({ name, value }) => `${name} ${shownText(value)}`.toLowerCase().includes(search.toLowerCase()));
  return (
    <Modal opened onClose={onClose} title={`Take ${label} from the Context`} size="lg">
      <Text size="sm" c="dimmed" mb="xs">
        The Release will follow the Context, so the same text works on every cluster.
      </Text>
      <TextInput
        data-autofocus
        aria-label="Search the Context"
        placeholder="Search keys and values"
        value={search}
        onChange={(event) => setSearch(event.target.value)}
      />
      <ScrollArea.Autosize mah="50dvh" mt="xs">
        {found.slice(0, maxShown).map(({ keys, name, value, layer }) => (
          <NavLink
            key={name}
            component="button"
            label={
              <Text ff="monospace" size="sm">
                {name}
              </Text>
            }
            description={`${shownText(value)} · from ${layer.name}`}
            onClick={() => {
              onPick(keys);
              onClose();
            }}
          />
        ))}
        {found.length === 0 && (
          <Text c="dimmed" size="sm" p="sm">
            No value matches. Lists and secrets cannot be taken.
          </Text>
        )}
      </ScrollArea.Autosize>
    </Modal>
  );
}
