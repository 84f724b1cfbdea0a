import type { ReactNode } from 'react';
import { TextLink } from '../page/links';
import { releaseParams, type ReleaseReference } from './reference';

/** The breadcrumbs above a Release's page. */
export function trailToCluster(cluster: string): ReactNode[] {
  return [
    <TextLink key="all" to="/releases">
      Releases
    </TextLink>,
    <TextLink key="cluster" to="/releases" search={{ cluster }}>
      {cluster}
    </TextLink>,
  ];
}

/** The breadcrumbs above a page that changes a Release. */
export function trailToRelease(release: ReleaseReference): ReactNode[] {
  return [
    ...trailToCluster(release.cluster),
    <TextLink key="release" to="/releases/$cluster/$namespace/$name" params={releaseParams(release)}>
      {release.name}
    </TextLink>,
  ];
}
