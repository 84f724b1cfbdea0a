import type { ReactNode } from 'react';
import { ChoiceFilter } from '../page/filters';
import { useClusters } from './queries';

interface ClusterFilterProps {
  value: string | undefined;
  onChange: (cluster: string | undefined) => unknown;
}

export function ClusterFilter(props: ClusterFilterProps): ReactNode {
  const names = useClusters().data?.map(({ name }) => name) ?? [];
  return <ChoiceFilter label="Cluster" all="All clusters" choices={names} {...props} />;
}
