import type { ReleaseDetail } from '@slipway/contracts';
import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ApiError } from '../api/client';
import { useApi } from '../api/queries';
import { AuditList } from '../audit/AuditList';
import { History } from '../day-two/History';
import { ReleaseActions } from '../day-two/ReleaseActions';
import { PageHeader } from '../page/PageHeader';
import { PageTabs } from '../page/PageTabs';
import { EmptyState, Loaded } from '../page/states';
import { OpenPullRequests } from '../pull-requests/OpenPullRequests';
import { useProposals } from '../pull-requests/use-proposals';
import { StatusSummary } from '../status/StatusSummary';
import { useLiveUpdates } from '../status/use-live-updates';
import { releasePath } from './reference';
import { ReleaseOverview } from './ReleaseOverview';
import { StatusBadge } from './StatusBadge';
import { trailToCluster } from './trail';
import { UpdateBadge } from './UpdateBadge';

const route = getRouteApi('/releases/$cluster/$namespace/$name');

export function ReleasePage(): ReactNode {
  const params = route.useParams();
  const { tab } = route.useSearch();
  const navigate = route.useNavigate();
  const latest = useApi<ReleaseDetail>(releasePath(params));
  const isMissing = latest.error instanceof ApiError && latest.error.status === 404;
  // A Release that is deleted while its page is open must not go on looking alive.
  const query = isMissing ? { ...latest, data: undefined } : latest;
  const proposals = useProposals({ kind: 'Release', ...params });
  const { cluster, name } = params;
  useLiveUpdates({ cluster, namespace: query.data?.targetNamespace });
  return (
    <>
      <PageHeader
        title={name}
        description={query.data?.description}
        trail={trailToCluster(cluster)}
        badges={
          query.data && (
            <>
              <StatusBadge release={query.data} />
              <UpdateBadge release={query.data} />
            </>
          )
        }
        actions={query.data && <ReleaseActions release={query.data} />}
      />
      <OpenPullRequests kind="Release" {...params} />
      {isMissing && proposals.data?.items.length ? (
        <EmptyState title={`${name} is not on ${cluster} yet`}>
          It appears here once the pull request is merged.
        </EmptyState>
      ) : (
        <Loaded query={query}>
          {(release) => (
            <>
              <StatusSummary release={release} />
              <PageTabs
                value={tab}
                onChange={(next) => navigate({ search: { tab: next }, replace: true })}
                tabs={[
                  { id: 'overview', label: 'Overview', panel: <ReleaseOverview release={release} /> },
                  { id: 'history', label: 'History', panel: <History release={release} /> },
                  {
                    id: 'audit',
                    label: 'Audit',
                    panel: <AuditList query={{ cluster, kind: 'Release', namespace: release.targetNamespace, name }} />,
                  },
                ]}
              />
            </>
          )}
        </Loaded>
      )}
    </>
  );
}
