import { removePath, setPath } from '@slipway/kubocd/editing';
import type { ReactNode } from 'react';
import type { Release } from '@slipway/contracts';
import { ReleaseChange } from './ReleaseChange';
import { ReleaseReview } from './ReleaseReview';

const field = ['spec', 'suspended'];

function titleOf({ suspended, name, cluster }: Release): string {
  return `${suspended ? 'Resume' : 'Suspend'} ${name} on ${cluster}`;
}

export function SuspendPage(): ReactNode {
  return (
    <ReleaseChange
      title={titleOf}
      description="A suspended Release keeps running, but takes no updates and provides none of its roles."
    >
      {(release) => (
        <ReleaseReview
          release={release}
          manifest={release.suspended ? removePath(release.manifest, field) : setPath(release.manifest, field, true)}
          message={titleOf(release)}
        />
      )}
    </ReleaseChange>
  );
}
