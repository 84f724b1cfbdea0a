import { getRouteApi } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { AuditList } from '../audit/AuditList';
import { ContextList } from '../contexts/ContextList';
import { RoleGraph } from '../graph/RoleGraph';
import { TextLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { PageTabs } from '../page/PageTabs';
import { Loaded } from '../page/states';
import { OpenPullRequests } from '../pull-requests/OpenPullRequests';
import { ReleaseList } from '../releases/ReleaseList';
import { useLiveUpdates } from '../status/use-live-updates';
import { ConnectionBadges, Labels } from './badges';
import { Connections } from './Connections';
import { useCluster } from './queries';
import { StaleAlerts } from './StaleAlerts';

const route = getRouteApi('/clusters/$cluster');

export function ClusterPage(): ReactNode {
  const { cluster: name } = route.useParams();
  const { tab } = route.useSearch();
  const navigate = route.useNavigate();
  const query = useCluster(name);
  useLiveUpdates({ cluster: name });
  return (
    <>
      <PageHeader
        title={name}
        trail={[
          <TextLink key="all" to="/clusters">
            Clusters
          </TextLink>,
        ]}
        badges={query.data && <Labels cluster={query.data} />}
        actions={query.data && <ConnectionBadges cluster={query.data} />}
      />
      <Loaded query={query}>
        {(cluster) => (
          <>
            <StaleAlerts clusters={[cluster]} />
            <OpenPullRequests cluster={name} />
            <PageTabs
              value={tab}
              onChange={(next) => navigate({ search: { tab: next }, replace: true })}
              tabs={[
                { id: 'releases', label: 'Releases', panel: <ReleaseList query={{ cluster: name, sort: 'status' }} /> },
                { id: 'graph', label: 'Dependencies', panel: <RoleGraph cluster={name} /> },
                { id: 'contexts', label: 'Contexts', panel: <ContextList cluster={cluster} /> },
                { id: 'audit', label: 'Audit', panel: <AuditList query={{ cluster: name }} /> },
                { id: 'connections', label: 'Connections', panel: <Connections cluster={cluster} /> },
              ]}
            />
          </>
        )}
      </Loaded>
    </>
  );
}
