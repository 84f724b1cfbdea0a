import type { ReactNode } from 'react';
import { PageHeader } from '../page/PageHeader';

export function NewReleasePage(): ReactNode {
  return <PageHeader title="New Release" />;
}
