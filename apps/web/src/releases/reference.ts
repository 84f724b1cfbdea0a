import type { Release } from '@slipway/contracts';
import { apiPath } from '../api/client';

export type ReleaseReference = Pick<Release, 'cluster' | 'namespace' | 'name'>;

/** The `params` of a link to a Release's pages. */
export function releaseParams({ cluster, namespace, name }: ReleaseReference): ReleaseReference {
  return { cluster, namespace, name };
}

export function releasePath({ cluster, namespace, name }: ReleaseReference): string {
  return apiPath`/api/releases/${cluster}/${namespace}/${name}`;
}

export function packageNameOf(repository: string): string {
  return repository.slice(repository.lastIndexOf('/') + 1);
}
