import type { ReactNode } from 'react';
import { PageHeader } from '../page/PageHeader';

export function AuditEntryPage(): ReactNode {
  return <PageHeader title="Audit entry" />;
}
