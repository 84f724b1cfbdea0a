import type { Edit, ReleaseDetail } from '@slipway/contracts';
import { useNavigate, useParams } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { useSnapshot } from '../api/queries';
import { ButtonLink } from '../page/links';
import { PageHeader } from '../page/PageHeader';
import { Loaded } from '../page/states';
import { CannotChange } from '../releases/CannotChange';
import { releaseParams, releasePath, type ReleaseReference } from '../releases/reference';
import { trailToRelease } from '../releases/trail';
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
        trail={trailToRelease(params)}
      />
      <Loaded query={query}>
        {(release) => {
          if (readsOnly) return children(release);
          if (!release.canEdit) return <CannotChange release={release} />;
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
    <ButtonLink to="/releases/$cluster/$namespace/$name" params={releaseParams(release)}>
      Open the Release
    </ButtonLink>
  );
}

export function editOf({ cluster, revision }: ReleaseDetail, manifest: string): Edit {
  return { cluster, manifest, base: revision };
}
