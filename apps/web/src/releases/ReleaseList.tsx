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
        <Note>{release.description}</Note>
      </>
    ),
  },
  { header: 'Cluster', cell: (release) => release.cluster },
  { header: 'Namespace', cell: (release) => release.targetNamespace },
  { header: 'Package', cell: (release) => <span title={release.repository}>{packageNameOf(release.repository)}</span> },
  {
    header: 'Version',
    cell: (release) => (
      <Group gap={8}>
        <Mono>{release.tag}</Mono>
        <UpdateBadge release={release} />
      </Group>
    ),
  },
  { header: 'Status', cell: (release) => <StatusBadge release={release} /> },
];

export function ReleaseTable({ releases }: { releases: Release[] }): ReactNode {
  return <DataTable label="Releases" columns={columns} rows={releases} rowKey={releasePath} />;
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
      {(releases) => <ReleaseTable releases={releases} />}
    </Paged>
  );
}
