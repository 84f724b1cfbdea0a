import { Group } from '@mantine/core';
import type { AuditEntry } from '@slipway/contracts';
import { IconClock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { type PagedList, usePagedList } from '../api/queries';
import { DataTable, type Column } from '../page/DataTable';
import { ButtonLink, TextLink } from '../page/links';
import { Paged } from '../page/Paged';
import { EmptyState } from '../page/states';
import { Note } from '../page/text';
import { Time } from '../page/Time';
import { headlineOf, OutcomeBadge, routeOf } from './entry';
import { ExportMenu } from './ExportMenu';

const columns: Column<AuditEntry>[] = [
  {
    header: 'What',
    cell: (entry) => (
      <>
        <TextLink to="/audit/$id" params={{ id: entry.id }} fw={500}>
          {headlineOf(entry)}
        </TextLink>
        <Note lineClamp={2}>{entry.message.split('\n', 1)[0]}</Note>
      </>
    ),
  },
  { header: 'Who', isName: true, cell: (entry) => entry.actor.name },
  { header: 'When', cell: (entry) => <Time value={entry.time} /> },
  { header: 'Cluster', isName: true, cell: (entry) => entry.cluster },
  { header: 'Route', isName: true, cell: routeOf },
  { header: 'Outcome', cell: (entry) => <OutcomeBadge outcome={entry.outcome} /> },
];

type Subject = Partial<Record<'cluster' | 'kind' | 'namespace' | 'name', string>>;

/** The audit trail of one cluster or Release, on its own page. */
export function AuditList({ query }: { query: Subject }): ReactNode {
  return (
    <>
      <Group justify="flex-end" gap="xs" mb="sm">
        <ButtonLink variant="subtle" to="/audit" search={query}>
          Filter
        </ButtonLink>
        <AuditActions query={query} />
      </Group>
      <AuditTable list={usePagedList<AuditEntry>('/api/audit', query)} isOfOneCluster />
    </>
  );
}

export function AuditActions({ query }: { query: Subject }): ReactNode {
  const { cluster, namespace, name } = query;
  return (
    <>
      <ButtonLink
        variant="default"
        to="/audit/releases"
        search={{ cluster, namespace, name }}
        leftSection={<IconClock size={16} aria-hidden />}
      >
        What ran when
      </ButtonLink>
      <ExportMenu path="/api/audit/export" query={query} />
    </>
  );
}

interface AuditTableProps {
  list: PagedList<AuditEntry>;
  isFiltered?: boolean;
  isOfOneCluster?: boolean;
}

export function AuditTable({ list, isFiltered, isOfOneCluster }: AuditTableProps): ReactNode {
  const shown = columns.filter(({ header }) => !isOfOneCluster || header !== 'Cluster');
  const empty = isFiltered ? (
    <EmptyState title="No entry matches">A name must be given in full. Change or clear the filters.</EmptyState>
  ) : (
    <EmptyState title="Nothing recorded yet">Each change appears here with who made it, when, and its diff.</EmptyState>
  );
  return (
    <Paged list={list} empty={empty}>
      {(entries) => <DataTable label="Audit trail" columns={shown} rows={entries} rowKey={({ id }) => id} />}
    </Paged>
  );
}
