import { ActionIcon, Group, NativeSelect } from '@mantine/core';
import type { ReleaseSort } from '@slipway/contracts';
import { IconSortAscending, IconSortDescending } from '@tabler/icons-react';
import type { ReactNode } from 'react';

const labels: Record<ReleaseSort, string> = {
  status: 'By urgency',
  name: 'By name',
  cluster: 'By cluster',
  namespace: 'By namespace',
  package: 'By Package',
};

interface SortControlProps {
  sort: string;
  order: string | undefined;
  onChange: (changed: { sort?: string; order?: string }) => unknown;
}

export function SortControl({ sort, order, onChange }: SortControlProps): ReactNode {
  const isReversed = order === 'desc';
  const Icon = isReversed ? IconSortDescending : IconSortAscending;
  return (
    <Group gap={4} wrap="nowrap">
      <NativeSelect
        aria-label="Sort"
        data={Object.entries(labels).map(([value, label]) => ({ value, label }))}
        value={sort}
        onChange={({ currentTarget }) => onChange({ sort: currentTarget.value })}
      />
      <ActionIcon
        variant="default"
        size="input-sm"
        aria-label="Reverse the order"
        aria-pressed={isReversed}
        onClick={() => onChange({ order: isReversed ? undefined : 'desc' })}
      >
        <Icon size={16} aria-hidden />
      </ActionIcon>
    </Group>
  );
}
