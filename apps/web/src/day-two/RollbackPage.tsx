import type { ReleaseDetail, ReleaseRevision } from '@slipway/contracts';
import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useWholeList } from '../api/queries';
import { ButtonLink } from '../page/links';
import { EmptyState, Loaded } from '../page/states';
import { releaseParams, releasePath } from '../releases/reference';
import { ReleaseChange } from './ReleaseChange';
import { ReleaseReview } from './ReleaseReview';

const route = getRouteApi('/releases/$cluster/$namespace/$name/rollback');

export function RollbackPage(): ReactNode {
  return (
    <ReleaseChange
      title={({ name, cluster }) => `Roll back ${name} on ${cluster}`}
      description="The earlier text becomes a new revision, rendered with today's Contexts. Data is not rolled back."
    >
      {(release) => <Rollback release={release} />}
    </ReleaseChange>
  );
}

function Rollback({ release }: { release: ReleaseDetail }): ReactNode {
  const { revision } = route.useSearch();
  const history = useWholeList<ReleaseRevision>(`${releasePath(release)}/history`);
  return (
    <Loaded query={history}>
      {(revisions) => {
        const earlier = revisions.find((entry) => entry.revision === revision);
        if (earlier?.manifest && revision !== release.revision) {
          const message = `Roll back ${release.name} on ${release.cluster} to ${earlier.commit?.slice(0, 7) ?? earlier.time}`;
          return <ReleaseReview release={release} manifest={earlier.manifest} message={message} />;
        }
        return (
          <EmptyState
            title={earlier ? 'The Release is at this revision already' : 'The history has no such revision'}
            action={
              <ButtonLink
                to="/releases/$cluster/$namespace/$name"
                params={releaseParams(release)}
                search={{ tab: 'history' }}
              >
                Choose from the history
              </ButtonLink>
            }
          />
        );
      }}
    </Loaded>
  );
}
