import type { Concern, ReleaseFilters } from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import { urgencies } from '../clusters/release-row.js';
import { containing, type Prisma } from '../database/database.js';

type Where = Prisma.ReleaseWhereInput;

/** What the connections say of each cluster's Releases. */
export interface Fleet {
  /** The clusters whose API server does not answer. */
  stale: string[];
  /** Those of which both Git and the API server have been read, so that a Release missing in one is drift. */
  compared: string[];
}

export function matching(caller: Caller, { search, namespace, ...equal }: ReleaseFilters, fleet: Fleet): Where[] {
  return [
    caller.visible('targetNamespace'),
    { ...equal, targetNamespace: namespace },
    equal.drift ? { cluster: { in: fleet.compared } } : {},
    searchFor(search),
  ];
}

export function searchFor(search: string | undefined): Where {
  // LIKE on one folded column is several times as fast as ILIKE on three.
  return search ? { searchText: { contains: containing(search.toLowerCase()).contains } } : {};
}

export async function needing(reason: Concern, fleet: Fleet, outdated: () => Promise<string[]>): Promise<Where> {
  switch (reason) {
    case 'failing':
    case 'waiting':
      return { urgency: urgencies[reason] };
    case 'drifted':
      return { cluster: { in: fleet.compared }, drift: { in: ['differs', 'only-in-git', 'only-in-cluster'] } };
    case 'outdated':
      return { version: { in: await outdated() }, parked: false };
    case 'any': {
      const reasons = ['failing', 'waiting', 'drifted', 'outdated'] as const;
      return { OR: await Promise.all(reasons.map((each) => needing(each, fleet, outdated))) };
    }
  }
}
