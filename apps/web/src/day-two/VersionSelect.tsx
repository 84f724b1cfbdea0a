import { Select, type SelectProps } from '@mantine/core';
import type { ReactNode } from 'react';
import { isOffered, useVersions } from '../releases/versions';

interface VersionSelectProps extends Pick<SelectProps, 'placeholder' | 'clearable'> {
  repository: string;
  value: string | undefined;
  onChange: (tag: string | undefined) => unknown;
}

export function VersionSelect({ repository, value, onChange, ...select }: VersionSelectProps): ReactNode {
  const versions = useVersions(repository);
  return (
    <Select
      label="Version"
      searchable
      allowDeselect={false}
      w="20rem"
      maw="100%"
      data={versions.data?.filter(isOffered).map(({ tag, state }) => ({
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
