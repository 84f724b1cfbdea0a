import { IconPlus } from '@tabler/icons-react';
import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useSession } from '../api/session';
import { ClusterFilter } from '../clusters/ClusterFilter';
import { FilterBar } from '../page/filters';
import { ButtonLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { SearchBox } from '../page/SearchBox';
import { ReleaseList } from './ReleaseList';

const route = getRouteApi('/releases');

export function ReleasesPage(): ReactNode {
  const filters = route.useSearch();
  const navigate = route.useNavigate();
  const change = (changed: typeof filters): unknown => navigate({ search: { ...filters, ...changed }, replace: true });
  const canDeploy = useSession().data?.role !== 'viewer';
  const { q: search, ...exact } = filters;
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
      <FilterBar
        filters={filters}
        onChange={change}
        linked={{ namespace: 'Namespace', repository: 'Package', tag: 'Version', phase: 'Status' }}
      >
        <SearchBox
          label="Search by name, namespace or Package"
          value={search}
          onChange={(q) => change({ q })}
          flex="0 1 22rem"
        />
        <ClusterFilter value={filters.cluster} onChange={(cluster) => change({ cluster })} />
      </FilterBar>
      <ReleaseList query={{ search, ...exact }} isFiltered={Object.values(filters).some(Boolean)} />
    </>
  );
}
