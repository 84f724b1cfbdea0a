import type { Cluster, ReleaseDetail } from '@slipway/contracts';
import { setPath } from '@slipway/kubocd/editing';
import { useQuery } from '@tanstack/react-query';
import { getRouteApi } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { api, apiPath } from '../api/client';
import { useApi } from '../api/queries';
import { TextLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { EmptyState, Loaded, Loading } from '../page/states';
import { useProposedText, type ProposedDraft } from '../pull-requests/proposed-text';
import { Editor } from './Editor';
import { tagPath } from './release-text';

const route = getRouteApi('/releases/$cluster/$namespace/$name/edit');

export function EditReleasePage(): ReactNode {
  const { cluster, namespace, name } = route.useParams();
  const { tag = '' } = route.useSearch();
  const path = apiPath`/api/releases/${cluster}/${namespace}/${name}`;
  // Read afresh on opening and then never again: the edit starts from this revision, whatever happens meanwhile.
  const release = useQuery({
    queryKey: [path, 'to edit'],
    queryFn: ({ signal }) => api.get<ReleaseDetail>(path, {}, { signal }),
    staleTime: 'static',
    gcTime: 0,
  });
  const place = useApi<Cluster>(apiPath`/api/clusters/${cluster}`);
  const proposal = useProposedText({ cluster, kind: 'Release', namespace, name });
  if (proposal.isPending && !release.error) return <Loading />;
  const draftKey = ['edit', cluster, namespace, name, tag].join(' ');
  return (
    <Loaded query={release}>
      {(detail) => (
        <Loaded query={place}>
          {(where) => (
            <EditRelease key={draftKey} draftKey={draftKey} release={detail} cluster={where} proposal={proposal.data} />
          )}
        </Loaded>
      )}
    </Loaded>
  );
}

interface EditReleaseProps {
  draftKey: string;
  release: ReleaseDetail;
  cluster: Cluster;
  /** An open pull request, whose changes a further edit must not drop. */
  proposal?: ProposedDraft | null;
}

function EditRelease({ draftKey, release, cluster, proposal }: EditReleaseProps): ReactNode {
  const { tag, step } = route.useSearch();
  const navigate = route.useNavigate();
  const { namespace, name } = release;
  const [{ startText, notices }] = useState(() => {
    const { manifest } = proposal ?? release;
    const continued = proposal ? [`This continues pull request #${proposal.number}, and starts from its text.`] : [];
    return {
      startText: tag ? setPath(manifest, tagPath, tag) : manifest,
      notices: [...continued, ...release.origin.notices],
    };
  });
  const title = `Edit ${name}`;
  const trail = [
    <TextLink key="releases" to="/releases">
      Releases
    </TextLink>,
    <TextLink key="cluster" to="/clusters/$cluster" params={{ cluster: cluster.name }}>
      {cluster.name}
    </TextLink>,
    <TextLink
      key="release"
      to="/releases/$cluster/$namespace/$name"
      params={{ cluster: cluster.name, namespace, name }}
    >
      {namespace}/{name}
    </TextLink>,
  ];
  if (!release.canEdit) {
    return (
      <>
        <PageHeader title={title} trail={trail} />
        <EmptyState title="You cannot edit this Release">
          It takes the developer role for {release.targetNamespace} on {cluster.name}. Ask a platform engineer.
        </EmptyState>
      </>
    );
  }
  return (
    <Editor
      title={title}
      trail={trail}
      draftKey={draftKey}
      startText={startText}
      cluster={cluster}
      release={release}
      notices={notices}
      isReviewing={step === 'review'}
      onReviewing={(isOn) => void navigate({ search: { tag, step: isOn ? 'review' : undefined } })}
    />
  );
}
