import type { ReactNode } from 'react';
import { PageHeader } from '../page/PageHeader';

export function ReleasePage(): ReactNode {
  return <PageHeader title="Release" />;
}
