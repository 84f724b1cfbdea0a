import type { ReactNode } from 'react';
import { PageHeader } from '../page/PageHeader';

export function PackagePage(): ReactNode {
  return <PageHeader title="Package" />;
}
