import type { Edit, ReleaseDetail } from '@slipway/contracts';
import { useNavigate, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useSnapshot } from '../api/queries';
import { ButtonLink, TextLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { EmptyState, Loaded } from '../page/states';
import { releaseParams, releasePath, type ReleaseReference } from '../releases/reference';
import { FromProposal } from './FromProposal';

interface ReleaseChangeProps {
  title: (release: ReleaseDetail) => string;
  description?: string;
  /** For a Change that only reads this Release, and writes others. */
  readsOnly?: boolean;
  children: (release: ReleaseDetail) => ReactNode;
}

/** The frame of each day-two page: it reads the Release that the URL names, once. */
export function ReleaseChange({ title, description, readsOnly, children }: ReleaseChangeProps): ReactNode {
  const params = useParams({ strict: false }) as ReleaseReference;
  const query = useSnapshot<ReleaseDetail>(releasePath(params));
  return (
    <>
      <PageHeader
        title={query.data ? title(query.data) : params.name}
        description={description}
        trail={[
          <TextLink key="all" to="/releases">
            Releases
          </TextLink>,
          <TextLink key="cluster" to="/releases" search={{ cluster: params.cluster }}>
            {params.cluster}
          </TextLink>,
          <TextLink key="release" to="/releases/$cluster/$namespace/$name" params={params}>
            {params.name}
          </TextLink>,
        ]}
      />
      <Loaded query={query}>
        {(release) => {
          if (readsOnly) return children(release);
          if (!release.canEdit) {
            return (
              <EmptyState title="You can view this Release, but not change it">
                That needs the developer role for {release.targetNamespace} on {release.cluster}.
              </EmptyState>
            );
          }
          return (
            <FromProposal kind="Release" {...releaseParams(release)}>
              {(proposed) => children({ ...release, manifest: proposed ?? release.manifest })}
            </FromProposal>
          );
        }}
      </Loaded>
    </>
  );
}

export function useOpenRelease(): (release: ReleaseReference) => void {
  const navigate = useNavigate();
  return (release) => void navigate({ to: '/releases/$cluster/$namespace/$name', params: releaseParams(release) });
}

export function OpenRelease({ release }: { release: ReleaseReference }): ReactNode {
  return (
    <ButtonLink to="/releases/$cluster/$namespace/$name" params={releaseParams(release)} mr="auto">
      Open the Release
    </ButtonLink>
  );
}

export function editOf({ cluster, revision }: ReleaseDetail, manifest: string): Edit {
  return { cluster, manifest, base: revision };
}
