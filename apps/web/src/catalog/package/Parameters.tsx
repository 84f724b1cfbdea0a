import { Badge, Code, Group, Stack, Text } from '@mantine/core';
import type { Parameter, Reference } from '@slipway/contracts/catalog';
import { useState, type ReactNode } from 'react';
import { DataTable, type Column } from '../../page/DataTable';
import { SearchBox } from '../../page/SearchBox';
import { Section } from '../../page/Section';

const shownChoices = 12;

const columns: Column<Parameter>[] = [
  {
    header: 'Name',
    width: '30%',
    cell: ({ path, required }) => (
      <Group gap={6}>
        <Text span size="sm" ff="monospace" fw={500} style={{ overflowWrap: 'anywhere' }}>
          {path}
        </Text>
        {required && <Badge color="orange">required</Badge>}
      </Group>
    ),
  },
  {
    header: 'Type',
    width: '11%',
    cell: ({ type }) => (
      <Text span size="sm" c="dimmed">
        {type}
      </Text>
    ),
  },
  {
    header: 'Default',
    width: '16%',
    cell: (row) =>
      row.default !== undefined && <Code style={{ overflowWrap: 'anywhere' }}>{JSON.stringify(row.default)}</Code>,
  },
  {
    header: 'Description',
    cell: ({ description, choices }) =>
      (description || choices) && (
        <div style={{ overflowWrap: 'anywhere' }}>
          {description}
          {choices && (
            <Text size="xs" c="dimmed">
              One of {choices.slice(0, shownChoices).map(String).join(', ')}
              {choices.length > shownChoices && ` and ${choices.length - shownChoices} more`}
            </Text>
          )}
        </div>
      ),
  },
];

export function Parameters({ reference }: { reference: Reference }): ReactNode {
  const [filter, setFilter] = useState<string>();
  const table = (label: string, all: Parameter[], none: string): ReactNode => {
    const rows = all.filter((row) =>
      `${row.path} ${row.description}`.toLowerCase().includes(filter?.toLowerCase() ?? ''),
    );
    if (rows.length === 0) return <Text c="dimmed">{all.length === 0 ? none : 'Nothing matches the filter.'}</Text>;
    return <DataTable label={label} columns={columns} rows={rows} rowKey={({ path }) => path} />;
  };
  return (
    <Stack gap="xl">
      <Section
        title="Parameters"
        description="What a Release can set. A default is shown only where KuboCD applies it."
        actions={<SearchBox label="Filter by name" value={filter} onChange={setFilter} />}
      >
        {table('Parameters', reference.parameters, 'This Package takes no parameters.')}
      </Section>
      <Section title="Context" description="What it reads from the cluster's Contexts, so that you need not enter it.">
        {table('Context needs', reference.context, 'This Package declares no Context needs.')}
      </Section>
    </Stack>
  );
}
