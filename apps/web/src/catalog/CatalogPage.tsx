import type { ReactNode } from 'react';
import { PageHeader } from '../page/PageHeader';

export function CatalogPage(): ReactNode {
  return <PageHeader title="Catalog" />;
}
