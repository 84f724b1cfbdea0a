import { Badge, Code, Group, Text } from '@mantine/core';
import type { Comparison as Reply, ComparisonQuery, Difference } from '@slipway/contracts/catalog';
import type { ReactNode } from 'react';
import { useApi } from '../../api/queries';
import { DataTable, type Column } from '../../page/DataTable';
import { Loaded } from '../../page/states';

const subjects = { parameter: 'Parameter', default: 'Default', context: 'Context', chart: 'Chart', crd: 'CRD' };
const colors = { added: 'green', removed: 'red', changed: 'blue' };

export function Comparison(query: ComparisonQuery): ReactNode {
  const comparison = useApi<Reply>('/api/package/comparison', query);
  const value = (text: string | null): ReactNode => text && <Code style={{ overflowWrap: 'anywhere' }}>{text}</Code>;
  const columns: Column<Difference>[] = [
    {
      header: 'What',
      width: '28%',
      cell: ({ subject, name }) => (
        <Group gap={6}>
          <Text span size="sm" c="dimmed">
            {subjects[subject]}
          </Text>
          <Text span size="sm" ff="monospace" fw={500} style={{ overflowWrap: 'anywhere' }}>
            {name}
          </Text>
        </Group>
      ),
    },
    { header: 'Change', width: 96, cell: ({ change }) => <Badge color={colors[change]}>{change}</Badge> },
    { header: 'Before', width: '19%', cell: ({ before }) => value(before) },
    { header: 'After', width: '19%', cell: ({ after }) => value(after) },
    {
      header: 'On upgrade',
      width: '24%',
      cell: ({ caution }) => caution && <div style={{ overflowWrap: 'anywhere' }}>{caution}</div>,
    },
  ];
  return (
    <Loaded query={comparison}>
      {({ differences }) =>
        differences.length > 0 ? (
          <DataTable
            label="Differences"
            columns={columns}
            rows={differences}
            rowKey={(row) => `${row.subject} ${row.name}`}
          />
        ) : (
          <Text c="dimmed">These versions have the same parameters, defaults, chart versions and CRDs.</Text>
        )
      }
    </Loaded>
  );
}
