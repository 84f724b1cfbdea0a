import { TextInput } from '@mantine/core';
import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ClusterFilter } from '../clusters/ClusterFilter';
import { ChoiceFilter, FilterBar } from '../page/filters';
import { PageHeader } from '../page/PageHeader';
import { SearchBox } from '../page/SearchBox';
import { AuditList } from './AuditList';

const route = getRouteApi('/audit');
const actions = ['create', 'edit', 'upgrade', 'delete', 'merge', 'close', 'reopen', 'curate', 'sign-in'];

/** The instant at which the reader's own clock shows this time on this day. */
function instant(day: string | undefined, time: string): string | undefined {
  return new Date(`${day}T${time}`).toJSON() ?? undefined;
}

export function AuditPage(): ReactNode {
  const filters = route.useSearch();
  const navigate = route.useNavigate();
  const change = (changed: typeof filters): unknown => navigate({ search: { ...filters, ...changed }, replace: true });
  const dayFilter = (key: 'from' | 'to', label: string): ReactNode => (
    <TextInput
      type="date"
      aria-label={label}
      leftSection={label}
      leftSectionWidth={50}
      leftSectionProps={{ style: { fontSize: 'var(--mantine-font-size-xs)' } }}
      value={filters[key] ?? ''}
      onChange={({ currentTarget }) => change({ [key]: currentTarget.value })}
    />
  );
  return (
    <>
      <PageHeader title="Audit" description="Who changed what, where, when and by which route." />
      <FilterBar
        filters={filters}
        onChange={change}
        linked={{ kind: 'Kind', repository: 'Package', actor: 'Person', changeId: 'Change' }}
      >
        <ClusterFilter value={filters.cluster} onChange={(cluster) => change({ cluster })} />
        <SearchBox
          label="Namespace"
          w={140}
          value={filters.namespace}
          onChange={(namespace) => change({ namespace })}
        />
        <SearchBox label="Name" w={140} value={filters.name} onChange={(name) => change({ name })} />
        <ChoiceFilter
          label="Action"
          all="All actions"
          choices={actions}
          value={filters.action}
          onChange={(action) => change({ action })}
        />
        {dayFilter('from', 'From')}
        {dayFilter('to', 'To')}
      </FilterBar>
      <AuditList
        query={{ ...filters, from: instant(filters.from, '00:00'), to: instant(filters.to, '23:59:59.999') }}
        isFiltered={Object.values(filters).some(Boolean)}
      />
    </>
  );
}
