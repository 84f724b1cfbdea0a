import { Stack, Text } from '@mantine/core';
import type { Cluster, Connection } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { useSession } from '../api/session';
import { SourceTable } from '../catalog/sources/SourceTable';
import { useCatalogSources } from '../catalog/sources/use-sources';
import { ConnectionBadges } from '../clusters/badges';
import { useClusters } from '../clusters/queries';
import { type Column, DataTable } from '../page/DataTable';
import { ButtonLink, TextLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { Section } from '../page/Section';
import { Loaded } from '../page/states';
import { Mono, Note } from '../page/text';
import { Time } from '../page/Time';
import { useLiveUpdates } from '../status/use-live-updates';

interface Row {
  cluster: Cluster;
  connection: Connection;
}

const columns: Column<Row>[] = [
  {
    header: 'Cluster',
    cell: ({ cluster: { name } }) => (
      <TextLink to="/clusters/$cluster" params={{ cluster: name }} search={{ tab: 'connections' }}>
        {name}
      </TextLink>
    ),
  },
  {
    header: 'Address',
    cell: ({ cluster: { git }, connection }) =>
      connection.address && (
        <>
          <Mono>{connection.address}</Mono>
          {git && connection.source === 'git' && (
            <Note>
              {git.path || 'The root'} on {git.branch}
            </Note>
          )}
        </>
      ),
  },
  {
    header: 'State',
    width: '36%',
    cell: ({ cluster, connection }) => (
      <Stack gap={4}>
        <ConnectionBadges cluster={{ ...cluster, connections: [connection] }} />
        {connection.reason && (
          <Text size="sm" style={{ overflowWrap: 'anywhere' }}>
            {connection.reason}
          </Text>
        )}
      </Stack>
    ),
  },
  { header: 'Last read', cell: ({ connection: { syncedAt } }) => (syncedAt ? <Time value={syncedAt} /> : 'Not yet') },
];

export function ConnectionsPage(): ReactNode {
  const canCurate = useSession().data?.canCurate;
  useLiveUpdates();
  return (
    <>
      <PageHeader
        title="Connections"
        description="Whether Slipway can read each cluster and registry. Where one fails, slipway doctor says how to mend it."
      />
      <Stack gap="xl">
        <Section title="Clusters">
          <Loaded query={useClusters()}>
            {(clusters) =>
              clusters.length === 0 ? (
                <Text c="dimmed">There is no cluster yet. Add one under clusters in slipway.yaml.</Text>
              ) : (
                <DataTable
                  label="Cluster connections"
                  columns={columns}
                  rows={clusters.flatMap((cluster) =>
                    cluster.connections.map((connection) => ({ cluster, connection })),
                  )}
                  rowKey={({ cluster, connection }) => `${cluster.name}/${connection.source}`}
                />
              )
            }
          </Loaded>
        </Section>
        {canCurate && <CatalogSources />}
      </Stack>
    </>
  );
}

function CatalogSources(): ReactNode {
  const manage = (
    <ButtonLink to="/catalog/sources" variant="default">
      Manage sources
    </ButtonLink>
  );
  return (
    <Section title="Catalog sources" actions={manage}>
      <Loaded query={useCatalogSources()}>
        {(sources) =>
          sources.length === 0 ? <Text c="dimmed">There is no source yet.</Text> : <SourceTable sources={sources} />
        }
      </Loaded>
    </Section>
  );
}
