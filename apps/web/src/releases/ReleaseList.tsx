import { Group } from '@mantine/core';
import type { Release } from '@slipway/contracts';
import type { ReactNode } from 'react';
import type { Query } from '../api/client';
import { usePagedList } from '../api/queries';
import { DataTable, type Column } from '../page/DataTable';
import { ButtonLink, TextLink } from '../page/links';
import { Paged } from '../page/Paged';
import { EmptyState } from '../page/states';
import { Mono, Note } from '../page/text';
import { packageNameOf, releaseParams, releasePath } from './reference';
import { StatusBadge } from './StatusBadge';
import { UpdateBadge } from './UpdateBadge';

const columns: Column<Release>[] = [
  {
    header: 'Release',
    cell: (release) => (
      <>
        <TextLink to="/releases/$cluster/$namespace/$name" params={releaseParams(release)} fw={500}>
          {release.name}
        </TextLink>
        <Note lineClamp={2}>{release.description}</Note>
      </>
    ),
  },
  { header: 'Cluster', isName: true, cell: (release) => release.cluster },
  { header: 'Namespace', isName: true, cell: (release) => release.targetNamespace },
  {
    header: 'Package',
    isName: true,
    cell: (release) => <span title={release.repository}>{packageNameOf(release.repository)}</span>,
  },
  {
    header: 'Version',
    isName: true,
    cell: (release) => (
      <Group gap="2px 8px">
        <Mono>{release.tag}</Mono>
        <UpdateBadge release={release} />
      </Group>
    ),
  },
  { header: 'Status', cell: (release) => <StatusBadge release={release} /> },
];

export function ReleaseTable({
  releases,
  isOfOneCluster,
}: {
  releases: Release[];
  isOfOneCluster?: boolean;
}): ReactNode {
  const shown = columns.filter(({ header }) => !isOfOneCluster || header !== 'Cluster');
  return <DataTable label="Releases" columns={shown} rows={releases} rowKey={releasePath} />;
}

export function NoReleases({ isFiltered }: { isFiltered?: boolean }): ReactNode {
  return isFiltered ? (
    <EmptyState title="No Release matches">Change or clear the filters.</EmptyState>
  ) : (
    <EmptyState title="No Releases yet" action={<ButtonLink to="/catalog">Open the catalog</ButtonLink>}>
      A Release is a Package deployed to a cluster. Those that your grants cover appear here.
    </EmptyState>
  );
}

export function ReleaseList({ query }: { query: Query }): ReactNode {
  const list = usePagedList<Release>('/api/releases', query);
  return (
    <Paged list={list} empty={<NoReleases />}>
      {(releases) => <ReleaseTable releases={releases} isOfOneCluster={Boolean(query.cluster)} />}
    </Paged>
  );
}
