import type { ReactNode } from 'react';
import { PageHeader } from '../page/PageHeader';

export function ReleasesPage(): ReactNode {
  return <PageHeader title="Releases" />;
}
