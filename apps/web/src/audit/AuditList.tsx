import type { AuditEntry } from '@slipway/contracts';
import type { ReactNode } from 'react';
import type { Query } from '../api/client';
import { usePagedList } from '../api/queries';
import { routeNames } from '../clusters/badges';
import { DataTable, type Column } from '../page/DataTable';
import { TextLink } from '../page/links';
import { Paged } from '../page/Paged';
import { EmptyState } from '../page/states';
import { Note } from '../page/text';
import { Time } from '../page/Time';
import { headlineOf, OutcomeBadge } from './entry';

const columns: Column<AuditEntry>[] = [
  {
    header: 'What',
    cell: (entry) => (
      <>
        <TextLink to="/audit/$id" params={{ id: entry.id }} fw={500}>
          {headlineOf(entry)}
        </TextLink>
        <Note>{entry.message.split('\n', 1)[0]}</Note>
      </>
    ),
  },
  { header: 'Who', cell: (entry) => entry.actor.name },
  { header: 'When', cell: (entry) => <Time value={entry.time} /> },
  { header: 'Cluster', cell: (entry) => entry.cluster },
  { header: 'Route', cell: (entry) => entry.route && routeNames[entry.route] },
  { header: 'Outcome', cell: (entry) => <OutcomeBadge outcome={entry.outcome} /> },
];

export function AuditList({ query, isFiltered }: { query: Query; isFiltered?: boolean }): ReactNode {
  const list = usePagedList<AuditEntry>('/api/audit', query);
  const empty = isFiltered ? (
    <EmptyState title="No entry matches">Change or clear the filters.</EmptyState>
  ) : (
    <EmptyState title="Nothing recorded yet">Each Change appears here with who made it, when, and its diff.</EmptyState>
  );
  return (
    <Paged list={list} empty={empty}>
      {(entries) => <DataTable label="Audit trail" columns={columns} rows={entries} rowKey={({ id }) => id} />}
    </Paged>
  );
}
