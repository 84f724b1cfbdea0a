import type { ReactNode } from 'react';
import { PageHeader } from '../page/PageHeader';

export function ClustersPage(): ReactNode {
  return <PageHeader title="Clusters" />;
}
