import type { Release } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { EmptyState } from '../page/states';

export function CannotChange({ release: { targetNamespace, cluster } }: { release: Release }): ReactNode {
  return (
    <EmptyState title="You can view this Release, but not change it">
      That takes the developer role for {targetNamespace} on {cluster}. Ask a platform engineer.
    </EmptyState>
  );
}
