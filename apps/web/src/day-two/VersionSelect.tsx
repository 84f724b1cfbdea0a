import { Select, type SelectProps } from '@mantine/core';
import type { VersionSummary } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { useWholeList } from '../api/queries';

interface VersionSelectProps extends Pick<SelectProps, 'placeholder' | 'clearable'> {
  repository: string;
  value: string | undefined;
  onChange: (tag: string | undefined) => unknown;
}

export function VersionSelect({ repository, value, onChange, ...select }: VersionSelectProps): ReactNode {
  const versions = useWholeList<VersionSummary>('/api/package/versions', { repository });
  const offered = versions.data?.filter(
    ({ state, vanishedAt }) => state !== 'blocked' && state !== 'waiting' && !vanishedAt,
  );
  return (
    <Select
      label="Version"
      searchable
      allowDeselect={false}
      w="20rem"
      maw="100%"
      data={offered?.map(({ tag, state }) => ({
        value: tag,
        label: state === 'published' ? tag : `${tag} (${state})`,
      }))}
      value={value ?? null}
      onChange={(tag) => onChange(tag ?? undefined)}
      error={versions.error?.message}
      nothingFoundMessage="No such version"
      clearButtonProps={{ 'aria-label': 'Clear the version' }}
      {...select}
    />
  );
}
