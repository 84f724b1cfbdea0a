import type { ReactNode } from 'react';
import { ButtonLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { EmptyState } from '../page/states';

export function NotFound(): ReactNode {
  return (
    <>
      <PageHeader title="Page not found" />
      <EmptyState
        title="Nothing lives at this address"
        action={<ButtonLink to="/catalog">Open the catalog</ButtonLink>}
      >
        Check the link for a typing mistake.
      </EmptyState>
    </>
  );
}
