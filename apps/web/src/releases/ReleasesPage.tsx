import { Group, Stack } from '@mantine/core';
import type { FleetCounts, Page, Release } from '@slipway/contracts';
import { IconPlus } from '@tabler/icons-react';
import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useApi } from '../api/queries';
import { useSession } from '../api/session';
import { ClusterFilter } from '../clusters/ClusterFilter';
import { useClusters } from '../clusters/queries';
import { StaleAlerts } from '../clusters/StaleAlerts';
import { SortControl } from '../fleet/SortControl';
import { viewNamed, Views } from '../fleet/Views';
import { FilterBar } from '../page/filters';
import { ButtonLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { SearchBox } from '../page/SearchBox';
import { EmptyState, Loaded } from '../page/states';
import { useLiveUpdates } from '../status/use-live-updates';
import { NoReleases, ReleaseTable } from './ReleaseList';

const route = getRouteApi('/releases');

export function ReleasesPage(): ReactNode {
  const url = route.useSearch();
  const navigate = route.useNavigate();
  const change = (changed: typeof url): unknown =>
    navigate({ search: { ...url, cursor: undefined, ...changed }, replace: true });
  const canDeploy = useSession().data?.role !== 'viewer';
  const { view: chosen, sort = 'status', order, cursor, ...filters } = url;
  const { q: search, ...exact } = filters;
  const isFiltered = Object.values(filters).some(Boolean);
  // The page opens on what needs attention, but whoever searches or follows a link is looking for any Release.
  const view = viewNamed(chosen) ?? (isFiltered ? 'all' : 'any');

  useLiveUpdates({ cluster: filters.cluster });
  const clusters = useClusters().data?.filter(({ name }) => name === (filters.cluster ?? name));
  const counts = useApi<FleetCounts>('/api/fleet', { search, ...exact }, { keepsLast: true }).data;
  const attention = view === 'all' ? undefined : view;
  const query = { search, ...exact, attention, sort, order, cursor };
  const page = useApi<Page<Release>>('/api/releases', query, { keepsLast: true });
  const empty =
    attention && counts?.all ? (
      <EmptyState
        title={view === 'any' ? 'Nothing needs attention' : `No Release is ${view}`}
        action={
          <ButtonLink to="/releases" search={{ ...filters, view: 'all' }} variant="default">
            Show all Releases
          </ButtonLink>
        }
      />
    ) : (
      <NoReleases isFiltered={isFiltered || Boolean(cursor)} />
    );
  return (
    <>
      <PageHeader
        title="Releases"
        description="What runs where, on every cluster that you can see."
        actions={
          canDeploy && (
            <ButtonLink to="/catalog" leftSection={<IconPlus size={16} aria-hidden />}>
              New Release
            </ButtonLink>
          )
        }
      />
      <StaleAlerts clusters={clusters ?? []} />
      <Views counts={counts} value={view} onChange={(next) => change({ view: next })} />
      <FilterBar
        filters={filters}
        onChange={change}
        linked={{ namespace: 'Namespace', repository: 'Package', tag: 'Version', phase: 'Status', drift: 'Drift' }}
      >
        <SearchBox
          label="Search by name, namespace or Package"
          value={search}
          onChange={(q) => change({ q })}
          flex="0 1 22rem"
        />
        <ClusterFilter value={filters.cluster} onChange={(cluster) => change({ cluster })} />
        <SortControl sort={sort} order={order} onChange={change} />
      </FilterBar>
      <Loaded query={page}>
        {({ items, next }) => (
          <Stack gap="sm" aria-busy={page.isPlaceholderData}>
            {items.length > 0 ? <ReleaseTable releases={items} /> : empty}
            <Group justify="center" gap="xs">
              {cursor && (
                <ButtonLink to="/releases" search={{ ...url, cursor: undefined }} variant="default">
                  First page
                </ButtonLink>
              )}
              {next && (
                <ButtonLink to="/releases" search={{ ...url, cursor: next }} variant="default">
                  Next page
                </ButtonLink>
              )}
            </Group>
          </Stack>
        )}
      </Loaded>
    </>
  );
}
