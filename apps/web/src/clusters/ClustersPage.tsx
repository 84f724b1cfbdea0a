import type { Cluster } from '@slipway/contracts';
import { IconUsersPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { usePagedList } from '../api/queries';
import { useSession } from '../api/session';
import { DataTable, type Column } from '../page/DataTable';
import { ButtonLink, TextLink } from '../page/links';
import { Paged } from '../page/Paged';
import { PageHeader } from '../page/PageHeader';
import { EmptyState } from '../page/states';
import { useLiveUpdates } from '../status/use-live-updates';
import { ConnectionBadges, Labels } from './badges';
import { listRoutes } from './delivery';

const columns: Column<Cluster>[] = [
  {
    header: 'Cluster',
    cell: ({ name }) => (
      <TextLink to="/clusters/$cluster" params={{ cluster: name }} fw={500}>
        {name}
      </TextLink>
    ),
  },
  { header: 'Labels', cell: (cluster) => <Labels cluster={cluster} /> },
  { header: 'Releases', cell: (cluster) => cluster.releases },
  { header: 'Delivery', cell: (cluster) => listRoutes(cluster.delivery) || 'Read-only' },
  { header: 'Your role', cell: (cluster) => cluster.role },
  { header: 'Connections', cell: (cluster) => <ConnectionBadges cluster={cluster} /> },
];

export function ClustersPage(): ReactNode {
  const list = usePagedList<Cluster>('/api/clusters');
  useLiveUpdates();
  const isPlatform = useSession().data?.role === 'platform';
  return (
    <>
      <PageHeader
        title="Clusters"
        description="Where Releases run, and how a Change gets there."
        actions={
          isPlatform &&
          list.data?.length !== 0 && (
            <ButtonLink to="/teams/new" leftSection={<IconUsersPlus size={16} aria-hidden />}>
              Onboard a team
            </ButtonLink>
          )
        }
      />
      <Paged
        list={list}
        empty={
          <EmptyState title="No clusters yet">
            Add one under “clusters” in slipway.yaml, then restart Slipway.
          </EmptyState>
        }
      >
        {(clusters) => <DataTable label="Clusters" columns={columns} rows={clusters} rowKey={({ name }) => name} />}
      </Paged>
    </>
  );
}
