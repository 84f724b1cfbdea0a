import type { ReactNode } from 'react';
import { PageHeader } from '../page/PageHeader';

export function AuditPage(): ReactNode {
  return <PageHeader title="Audit" />;
}
