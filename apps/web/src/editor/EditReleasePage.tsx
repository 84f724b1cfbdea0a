import type { Cluster, ReleaseDetail } from '@slipway/contracts';
import { setPath } from '@slipway/kubocd/editing';
import { getRouteApi } from '@tanstack/react-router';
import { useState, type ReactNode } from 'react';
import { useSnapshot } from '../api/queries';
import { useCluster } from '../clusters/queries';
import { PageHeader, type Heading } from '../page/PageHeader';
import { Awaiting } from '../page/states';
import { useProposedText, type ProposedDraft } from '../pull-requests/proposed-text';
import { CannotChange } from '../releases/CannotChange';
import { releasePath } from '../releases/reference';
import { trailToRelease } from '../releases/trail';
import { Editor } from './Editor';
import { tagPath } from './release-text';

const route = getRouteApi('/releases/$cluster/$namespace/$name/edit');

export function EditReleasePage(): ReactNode {
  const params = route.useParams();
  const { tag = '' } = route.useSearch();
  const release = useSnapshot<ReleaseDetail>(releasePath(params));
  const cluster = useCluster(params.cluster);
  const proposal = useProposedText({ kind: 'Release', ...params });
  const heading = { title: `Edit ${params.name}`, trail: trailToRelease(params) };
  if (!release.data?.canEdit || !cluster.data || proposal.data === undefined) {
    return (
      <>
        <PageHeader {...heading} />
        {release.data?.canEdit === false ? (
          <CannotChange release={release.data} />
        ) : (
          <Awaiting queries={[release, cluster, proposal]} />
        )}
      </>
    );
  }
  const draftKey = ['edit', params.cluster, params.namespace, params.name, tag].join(' ');
  return (
    <EditRelease
      key={draftKey}
      {...{ heading, draftKey, tag }}
      release={release.data}
      cluster={cluster.data}
      proposal={proposal.data}
    />
  );
}

interface EditReleaseProps {
  heading: Heading;
  draftKey: string;
  release: ReleaseDetail;
  cluster: Cluster;
  /** The version to move to, or an empty text. */
  tag: string;
  /** An open pull request, whose changes a further edit must not drop. */
  proposal: ProposedDraft | null;
}

function EditRelease({ tag, proposal, ...editor }: EditReleaseProps): ReactNode {
  const [start] = useState(() => {
    const { manifest } = proposal ?? editor.release;
    const continued = proposal ? [`This continues pull request #${proposal.number}, and starts from its text.`] : [];
    return {
      startText: tag ? setPath(manifest, tagPath, tag) : manifest,
      notices: [...continued, ...editor.release.origin.notices],
    };
  });
  return <Editor {...editor} {...start} />;
}
