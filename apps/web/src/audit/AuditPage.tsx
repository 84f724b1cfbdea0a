import { NativeSelect } from '@mantine/core';
import type { AuditEntry } from '@slipway/contracts';
import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { usePagedList } from '../api/queries';
import { ClusterFilter } from '../clusters/ClusterFilter';
import { FilterBar } from '../page/filters';
import { PageHeader } from '../page/PageHeader';
import { AuditActions, AuditTable } from './AuditList';
import { actionNames, originNames } from './entry';
import { instantOf, NameFilter, TimeFilter } from './filters';

const route = getRouteApi('/audit');

export function AuditPage(): ReactNode {
  const filters = route.useSearch();
  const navigate = route.useNavigate();
  const change = (changed: typeof filters): unknown =>
    navigate({ search: (current) => ({ ...current, ...changed }), replace: true });
  const query = { ...filters, from: instantOf(filters.from), to: instantOf(filters.to) };
  const list = usePagedList<AuditEntry>('/api/audit', query);

  const bound = (key: keyof typeof filters): Omit<Parameters<typeof TimeFilter>[0], 'label'> => ({
    value: filters[key],
    onChange: (value) => change({ [key]: value }),
  });
  const choice = (key: 'action' | 'origin', label: string, names: Record<string, string>): ReactNode => (
    <NativeSelect
      aria-label={label}
      data={Object.entries(names).map(([value, name]) => ({ value, label: name }))}
      value={filters[key] ?? ''}
      onChange={({ currentTarget }) => change({ [key]: currentTarget.value || undefined })}
    />
  );
  return (
    <>
      <PageHeader
        title="Audit"
        description="Who changed what, where and when: in Slipway, in Git or in a cluster."
        actions={<AuditActions query={query} />}
      />
      <FilterBar filters={filters} onChange={change} linked={{ kind: 'Kind', changeId: 'Change' }}>
        <ClusterFilter {...bound('cluster')} />
        <NameFilter label="Namespace" shown={list.data?.map(({ namespace }) => namespace)} {...bound('namespace')} />
        <NameFilter label="Release" shown={list.data?.map(({ name }) => name)} {...bound('name')} />
        <NameFilter label="Package" shown={list.data?.map(({ repository }) => repository)} {...bound('repository')} />
        <NameFilter label="Person" shown={list.data?.map(({ actor }) => actor.name)} {...bound('actor')} />
        {choice('action', 'Action', { '': 'All actions', ...actionNames })}
        {choice('origin', 'Made', { '': 'Made anywhere', ...originNames })}
        <TimeFilter label="From" {...bound('from')} />
        <TimeFilter label="To" {...bound('to')} />
      </FilterBar>
      <AuditTable list={list} isFiltered={Object.values(filters).some(Boolean)} />
    </>
  );
}
