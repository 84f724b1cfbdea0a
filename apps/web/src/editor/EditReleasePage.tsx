import type { ReactNode } from 'react';
import { PageHeader } from '../page/PageHeader';

export function EditReleasePage(): ReactNode {
  return <PageHeader title="Edit Release" />;
}
