import type { ReactNode } from 'react';
import { PageHeader } from '../page/PageHeader';

export function ClusterPage(): ReactNode {
  return <PageHeader title="Cluster" />;
}
