import { Table, Text, TextInput } from '@mantine/core';
import { formatPath, type ContextLayer, type ExplainedContext } from '@slipway/kubocd';
import { IconSearch } from '@tabler/icons-react';
import { memo, useState, type ReactNode } from 'react';
import classes from './preview.module.css';

const origins: Record<ContextLayer['origin'], string> = {
  schema: 'the Package',
  cluster: 'the cluster’s default',
  namespace: 'the namespace’s default',
  release: 'chosen by this Release',
};

/** Each value of the resolved Context, with the layer that set it and those that it overrode. */
export const ContextView = memo(function ContextView({ context }: { context: ExplainedContext }): ReactNode {
  const [search, setSearch] = useState('');
  const rows = context.values
    .map((entry) => ({ ...entry, key: formatPath(entry.path), text: JSON.stringify(entry.value) }))
    .filter(({ key, text, layer }) => `${key} ${text} ${layer.name}`.toLowerCase().includes(search.toLowerCase()));
  return (
    <>
      <div className={classes.toolbar}>
        <TextInput
          type="search"
          size="xs"
          flex={1}
          aria-label="Search the Context"
          placeholder="Search"
          leftSection={<IconSearch size={14} aria-hidden />}
          value={search}
          onChange={({ target }) => setSearch(target.value)}
        />
      </div>
      {/* oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- The keyboard must be able to scroll it. */}
      <section className={classes.scroller} aria-label="Context values" tabIndex={0}>
        <Text size="xs" c="dimmed" px="xs" py={6}>
          {context.layers.length === 0
            ? 'No Context applies to this Release.'
            : `Later layers win: ${context.layers.map(({ name }) => name).join(' → ')}`}
        </Text>
        {rows.length > 0 && (
          <Table className={classes.context} layout="fixed" fz="xs" verticalSpacing={5}>
            <Table.Thead>
              <Table.Tr>
                <Table.Th>Key</Table.Th>
                <Table.Th>Value</Table.Th>
                <Table.Th w="28%">Set by</Table.Th>
              </Table.Tr>
            </Table.Thead>
            <Table.Tbody>
              {rows.map(({ key, text, layer, overrode }) => (
                <Table.Tr key={key}>
                  <Table.Td>
                    <code>{key}</code>
                  </Table.Td>
                  <Table.Td>
                    <code>{text}</code>
                    {overrode.map((earlier, index) => (
                      <Text key={index} size="xs" c="dimmed">
                        overrides <code>{JSON.stringify(earlier.value)}</code> from {earlier.layer.name}
                      </Text>
                    ))}
                  </Table.Td>
                  <Table.Td>
                    {layer.name}
                    <Text size="xs" c="dimmed">
                      {layer.parentOf ? `parent of ${layer.parentOf}` : origins[layer.origin]}
                    </Text>
                  </Table.Td>
                </Table.Tr>
              ))}
            </Table.Tbody>
          </Table>
        )}
      </section>
    </>
  );
});
