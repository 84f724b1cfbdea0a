import { Badge, Group, NativeSelect, Stack, Text } from '@mantine/core';
import type { MatrixCell, MatrixRow } from '@slipway/contracts/matrix';
import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { usePagedList } from '../api/queries';
import { useClusters } from '../clusters/queries';
import { SelectorBox } from '../day-two/ClusterChoice';
import { DataTable, type Column } from '../page/DataTable';
import { FilterBar } from '../page/filters';
import { TextLink } from '../page/links';
import { Paged } from '../page/Paged';
import { PageHeader } from '../page/PageHeader';
import { SearchBox } from '../page/SearchBox';
import { EmptyState, Loaded } from '../page/states';
import { Mono, Note } from '../page/text';
import { releaseParams } from '../releases/reference';
import { NoReleases } from '../releases/ReleaseList';
import { StatusBadge } from '../releases/StatusBadge';
import { useLiveUpdates } from '../status/use-live-updates';

const route = getRouteApi('/matrix');

export function MatrixPage(): ReactNode {
  useLiveUpdates();
  const filters = route.useSearch();
  const navigate = route.useNavigate();
  const change = (changed: typeof filters): unknown => navigate({ search: { ...filters, ...changed }, replace: true });
  const all = useClusters().data?.map(({ name }) => name) ?? [];
  const matches = useClusters(filters.selector);
  const baseline = filters.baseline ?? matches.data?.[0]?.name;
  return (
    <>
      <PageHeader
        title="Matrix"
        description="Each Release across the clusters, and how it differs from the baseline."
      />
      <FilterBar filters={filters} onChange={change}>
        <SearchBox label="Search Releases" value={filters.q} onChange={(q) => change({ q })} />
        <SelectorBox value={filters.selector} onChange={(selector) => change({ selector })} />
        <Group component="label" gap={8} wrap="nowrap">
          <Text span size="sm">
            Baseline
          </Text>
          <NativeSelect
            data={all}
            value={baseline ?? ''}
            onChange={({ currentTarget }) => change({ baseline: currentTarget.value })}
          />
        </Group>
      </FilterBar>
      <Loaded query={matches}>
        {(clusters) =>
          baseline && clusters.length > 0 ? (
            <Matrix
              clusters={all.filter((name) => name === baseline || clusters.some((cluster) => cluster.name === name))}
              baseline={baseline}
            />
          ) : filters.selector ? (
            <EmptyState title="No cluster matches">Change or clear the label selector.</EmptyState>
          ) : (
            <EmptyState title="No clusters yet">The clusters that your grants cover appear here.</EmptyState>
          )
        }
      </Loaded>
    </>
  );
}

function Matrix({ clusters, baseline }: { clusters: string[]; baseline: string }): ReactNode {
  const { q: search, selector } = route.useSearch();
  const list = usePagedList<MatrixRow>('/api/matrix', { search, selector, baseline, limit: 25 });
  const columns: Column<MatrixRow>[] = [
    {
      header: 'Release',
      cell: ({ name, namespace }) => (
        <>
          <Text inherit fw={500}>
            {name}
          </Text>
          <Note>{namespace}</Note>
        </>
      ),
    },
    ...clusters.map((cluster) => ({
      header: cluster === baseline ? `${cluster} (baseline)` : cluster,
      cell: (row: MatrixRow) => <Cell cell={row.cells.find((cell) => cell.cluster === cluster)} baseline={baseline} />,
    })),
  ];
  return (
    <Paged list={list} empty={<NoReleases isFiltered={Boolean(search ?? selector)} />}>
      {(rows) => (
        <DataTable
          label="Releases by cluster"
          columns={columns}
          rows={rows}
          rowKey={({ namespace, name }) => `${namespace}/${name}`}
        />
      )}
    </Paged>
  );
}

function Cell({ cell, baseline }: { cell: MatrixCell | undefined; baseline: string }): ReactNode {
  if (!cell) return <Note>Not deployed</Note>;
  const { cluster, targetNamespace: namespace, name, differences } = cell;
  return (
    <Stack gap={4} align="flex-start" miw="max-content">
      <Group gap={6}>
        <TextLink to="/releases/$cluster/$namespace/$name" params={releaseParams(cell)}>
          <Mono>{cell.tag}</Mono>
        </TextLink>
        {(cell.phase !== null || cell.parked || cell.suspended) && <StatusBadge release={cell} />}
      </Group>
      {differences && (
        <TextLink
          to="/matrix/$namespace/$name"
          params={{ namespace, name }}
          search={{ baseline, cluster }}
          display="flex"
          underline="never"
          style={{ gap: 4 }}
        >
          {differences.unexplained > 0 && <Count color="yellow">{differences.unexplained} unexplained</Count>}
          {differences.deliberate > 0 && <Count color="gray">{differences.deliberate} deliberate</Count>}
          {differences.unexplained + differences.deliberate === 0 && <Count color="green">Same</Count>}
        </TextLink>
      )}
    </Stack>
  );
}

function Count({ color, children }: { color: string; children: ReactNode }): ReactNode {
  return (
    <Badge color={color} style={{ cursor: 'inherit' }}>
      {children}
    </Badge>
  );
}
