import type { ReleaseDetail } from '@slipway/contracts';
import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { ApiError } from '../api/client';
import { useApi } from '../api/queries';
import { AuditList } from '../audit/AuditList';
import { History } from '../day-two/History';
import { ReleaseActions } from '../day-two/ReleaseActions';
import { TextLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { PageTabs } from '../page/PageTabs';
import { Loaded } from '../page/states';
import { OpenPullRequests } from '../pull-requests/OpenPullRequests';
import { StatusSummary } from '../status/StatusSummary';
import { releasePath } from './reference';
import { ReleaseOverview } from './ReleaseOverview';
import { StatusBadge } from './StatusBadge';
import { UpdateBadge } from './UpdateBadge';

const route = getRouteApi('/releases/$cluster/$namespace/$name');

export function ReleasePage(): ReactNode {
  const params = route.useParams();
  const { tab } = route.useSearch();
  const navigate = route.useNavigate();
  const latest = useApi<ReleaseDetail>(releasePath(params));
  // A Release that is deleted while its page is open must not go on looking alive.
  const query =
    latest.error instanceof ApiError && latest.error.status === 404 ? { ...latest, data: undefined } : latest;
  const { cluster, name } = params;
  return (
    <>
      <PageHeader
        title={name}
        description={query.data?.description}
        trail={[
          <TextLink key="all" to="/releases">
            Releases
          </TextLink>,
          <TextLink key="cluster" to="/releases" search={{ cluster }}>
            {cluster}
          </TextLink>,
        ]}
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
    </>
  );
}
