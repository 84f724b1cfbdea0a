import { Button, NativeSelect, Text } from '@mantine/core';
import type { Cluster, ClusterAccess } from '@slipway/contracts';
import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { apiPath } from '../api/client';
import { usePagedList, useWholeList } from '../api/queries';
import { type Column, DataTable } from '../page/DataTable';
import { Paged } from '../page/Paged';
import { Section } from '../page/Section';

const route = getRouteApi('/access');

const wrapped = (text: string): ReactNode => text && <div style={{ overflowWrap: 'anywhere' }}>{text}</div>;

const columns: Column<ClusterAccess>[] = [
  {
    header: 'Granted to',
    width: '30%',
    cell: ({ kind, subject }) => wrapped(kind === 'group' ? `Group ${subject}` : subject),
  },
  { header: 'Role', cell: ({ role }) => role },
  {
    header: 'Namespaces',
    width: '30%',
    cell: ({ namespaces }) => (namespaces.includes('*') ? 'All' : namespaces.join(', ')),
  },
  { header: 'Known people', width: '30%', cell: ({ people }) => wrapped(people.join(', ')) },
];

export function WhoMayChange(): ReactNode {
  const navigate = route.useNavigate();
  const names = (useWholeList<Cluster>('/api/clusters').data ?? [])
    .filter(({ role }) => role === 'platform')
    .map(({ name }) => name);
  const { cluster = names[0] } = route.useSearch();
  if (!cluster) return null;
  const path = apiPath`/api/clusters/${cluster}/access`;
  return (
    <Section
      title="Who may change a cluster"
      description="Grants come from slipway.yaml, and take effect when the file changes."
      actions={
        <>
          <NativeSelect
            aria-label="Cluster"
            data={names}
            value={cluster}
            onChange={({ target }) => void navigate({ search: { cluster: target.value } })}
          />
          <Button component="a" href={`${path}.csv`} variant="default">
            Export CSV
          </Button>
        </>
      }
    >
      <Grants path={path} />
    </Section>
  );
}

function Grants({ path }: { path: string }): ReactNode {
  return (
    <Paged list={usePagedList<ClusterAccess>(path)} empty={<Text c="dimmed">No grant lets anyone change it.</Text>}>
      {(items) => (
        <DataTable label="Grants" columns={columns} rows={items} rowKey={(row) => String(items.indexOf(row))} />
      )}
    </Paged>
  );
}
