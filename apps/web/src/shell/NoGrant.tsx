import type { ReactNode } from 'react';
import { PageHeader } from '../page/PageHeader';
import { EmptyState } from '../page/states';

export function NoGrant(): ReactNode {
  return (
    <>
      <PageHeader title="Welcome" />
      <EmptyState title="You are signed in, but have no role yet">
        Ask your platform team to add you to a grant in slipway.yaml.
      </EmptyState>
    </>
  );
}
