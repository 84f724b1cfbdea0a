import { Anchor, Badge, Group, Modal, NativeSelect, Stack, Text } from '@mantine/core';
import type { PastRelease, PastReleaseDetail } from '@slipway/contracts';
import { getRouteApi } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { apiPath, type Query } from '../api/client';
import { useApi, usePagedList } from '../api/queries';
import { useClusters } from '../clusters/queries';
import { CodeView } from '../code/CodeView';
import { DataTable, type Column } from '../page/DataTable';
import { TextLink } from '../page/links';
import { Paged } from '../page/Paged';
import { PageHeader } from '../page/PageHeader';
import { SearchBox } from '../page/SearchBox';
import { EmptyState, Loaded } from '../page/states';
import { Mono, Note } from '../page/text';
import { Time } from '../page/Time';
import { packageNameOf } from '../releases/reference';
import { ExportMenu } from './ExportMenu';
import { instantOf, TimeFilter } from './filters';

const route = getRouteApi('/audit/releases');

const evidences: Record<PastRelease['evidence'], { label: string; color: string; meaning: string }> = {
  seen: { label: 'Seen', color: 'green', meaning: 'Slipway saw this in the cluster.' },
  'last-seen': {
    label: 'Last seen',
    color: 'yellow',
    meaning: 'Slipway saw this in the cluster, then was not watching. It may have changed earlier than shown.',
  },
  git: { label: 'From Git', color: 'blue', meaning: 'Git asked for this. Slipway did not see whether it ran.' },
};

export function PastReleasesPage(): ReactNode {
  const filters = route.useSearch();
  const navigate = route.useNavigate();
  const change = (changed: typeof filters): unknown =>
    navigate({ search: (current) => ({ ...current, ...changed }), replace: true });
  const clusters = useClusters();
  const [openedAt] = useState(() => new Date().toISOString());
  const cluster = filters.cluster ?? clusters.data?.[0]?.name;
  const query = { ...filters, cluster, at: instantOf(filters.at) ?? openedAt };
  return (
    <>
      <PageHeader
        title="What ran when"
        description="The Releases of a cluster at a given time, in your time zone."
        trail={[
          <TextLink key="all" to="/audit">
            Audit
          </TextLink>,
        ]}
        actions={cluster && <ExportMenu path="/api/audit/releases/export" query={query} />}
      />
      <Loaded query={clusters}>
        {(all) =>
          cluster ? (
            <>
              <Group component="search" gap="xs" mb="sm">
                <NativeSelect
                  aria-label="Cluster"
                  data={[...new Set([...all.map(({ name }) => name), cluster])]}
                  value={cluster}
                  onChange={({ currentTarget }) => change({ cluster: currentTarget.value })}
                />
                <TimeFilter label="At" value={query.at} onChange={(at) => at && change({ at })} />
                <SearchBox
                  label="Namespace"
                  w={160}
                  value={filters.namespace}
                  onChange={(namespace) => change({ namespace })}
                />
                <SearchBox label="Release" w={160} value={filters.name} onChange={(name) => change({ name })} />
              </Group>
              <PastReleases query={query} />
            </>
          ) : (
            <EmptyState title="No clusters">Those that your grants cover appear here.</EmptyState>
          )
        }
      </Loaded>
    </>
  );
}

function PastReleases({ query }: { query: Query }): ReactNode {
  const list = usePagedList<PastRelease>('/api/audit/releases', query);
  const [opened, setOpened] = useState<PastRelease>();
  const empty = (
    <EmptyState title="No Release is known for that time">Choose a later time, or change the filters.</EmptyState>
  );
  return (
    <>
      <Paged list={list} empty={empty}>
        {(releases) => (
          <>
            <DataTable label="Releases" columns={columnsFor(setOpened)} rows={releases} rowKey={({ id }) => id} />
            {[...new Set(releases.map(({ evidence }) => evidences[evidence]))].map(({ label, meaning }) => (
              <Note key={label}>
                {label}: {meaning}
              </Note>
            ))}
          </>
        )}
      </Paged>
      <Modal
        opened={opened !== undefined}
        onClose={() => setOpened(undefined)}
        title={opened && `${opened.namespace}/${opened.name} as it was`}
        size="xl"
      >
        {opened && <PastManifest release={opened} />}
      </Modal>
    </>
  );
}

function columnsFor(open: (release: PastRelease) => void): Column<PastRelease>[] {
  return [
    {
      header: 'Release',
      cell: (release) => (
        <>
          <Anchor
            component="button"
            type="button"
            fw={500}
            ta="left"
            style={{ overflowWrap: 'anywhere' }}
            onClick={() => open(release)}
          >
            {release.namespace}/{release.name}
          </Anchor>
          {release.targetNamespace !== release.namespace && <Note>in {release.targetNamespace}</Note>}
        </>
      ),
    },
    {
      header: 'Package',
      isName: true,
      cell: ({ repository, tag }) => (
        <span title={repository ?? undefined}>
          {repository && packageNameOf(repository)}
          <br />
          <Mono>{tag}</Mono>
        </span>
      ),
    },
    { header: 'Since', cell: ({ since }) => <Time value={since} isExact /> },
    { header: 'Until', cell: ({ until }) => (until ? <Time value={until} isExact /> : 'Now') },
    { header: 'Changed by', isName: true, cell: ({ author }) => author },
    {
      header: 'Evidence',
      cell: ({ evidence }) => <Badge color={evidences[evidence].color}>{evidences[evidence].label}</Badge>,
    },
  ];
}

function PastManifest({ release }: { release: PastRelease }): ReactNode {
  const { id, cluster, namespace, name, evidence } = release;
  const query = useApi<Pick<PastReleaseDetail, 'manifest'>>(apiPath`/api/audit/releases/${id}`);
  return (
    <Stack gap="xs">
      <Text size="sm" c="dimmed">
        {evidences[evidence].meaning} Secret values are shown as stand-ins.
      </Text>
      <Loaded query={query}>{({ manifest }) => <CodeView label="Release as it was" value={manifest} />}</Loaded>
      <TextLink to="/audit" search={{ cluster, kind: 'Release', namespace, name }}>
        All changes to this Release
      </TextLink>
    </Stack>
  );
}
