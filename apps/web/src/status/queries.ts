import type { ReleaseStatus, Workloads } from '@slipway/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '../api/client';
import { releasePath, type ReleaseReference } from '../releases/reference';

/** For what no event announces: Pods, and time passing since a change. */
export const recheckInterval = 10_000;

export function useStatus(release: ReleaseReference): UseQueryResult<ReleaseStatus> {
  const path = `${releasePath(release)}/status`;
  return useQuery({
    queryKey: [path],
    queryFn: ({ signal }) => api.get<ReleaseStatus>(path, {}, { signal }),
    refetchInterval: ({ state }) => state.data?.cause.level === 'waiting' && recheckInterval,
  });
}

/** Undefined unless a HelmRelease waits. Each read asks the cluster, so its key keeps it out of live refreshes. */
export function useWorkloads(
  release: ReleaseReference,
  status: ReleaseStatus | undefined,
): UseQueryResult<Workloads> | undefined {
  const path = `${releasePath(release)}/workloads`;
  const isWaiting = status?.chain.some(({ kind, state }) => kind === 'HelmRelease' && state !== 'ready');
  const enabled = Boolean(isWaiting && !status?.stale);
  const query = useQuery({
    queryKey: ['workloads', path],
    queryFn: ({ signal }) => api.get<Workloads>(path, {}, { signal }),
    refetchInterval: recheckInterval,
    gcTime: 0,
    enabled,
  });
  return enabled ? query : undefined;
}
