import { isBelow } from '@slipway/oci';

export interface Place {
  kind: string;
  address: string;
}

/** Where sources overlap, a repository belongs to the most exact one. */
export function ownerOf<Source extends Place>(repository: string, sources: Source[]): Source | undefined {
  return sources
    .filter(({ kind, address }) => (kind === 'repository' ? repository === address : isBelow(repository, address)))
    .sort((a, b) => b.address.length - a.address.length)[0];
}
