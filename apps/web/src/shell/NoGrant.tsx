import type { Session } from '@slipway/contracts';
import type { ReactNode } from 'react';
import { PageHeader } from '../page/PageHeader';
import { EmptyState } from '../page/states';
import { Mono } from '../page/text';

export function NoGrant({ user }: Pick<Session, 'user'>): ReactNode {
  return (
    <>
      <PageHeader title="Welcome" />
      <EmptyState title="You are signed in, but have no role yet">
        Ask your platform team to add you to a grant in slipway.yaml. Slipway knows you as <Mono>{user.id}</Mono>.
      </EmptyState>
    </>
  );
}
