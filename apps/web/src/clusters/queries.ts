import type { Cluster } from '@slipway/contracts';
import type { UseQueryResult } from '@tanstack/react-query';
import { apiPath } from '../api/client';
import { useApi, useWholeList } from '../api/queries';

export function useClusters(selector?: string): UseQueryResult<Cluster[]> {
  return useWholeList<Cluster>('/api/clusters', { selector });
}

export function useCluster(name: string): UseQueryResult<Cluster> {
  return useApi<Cluster>(apiPath`/api/clusters/${name}`);
}

export function mayDeployTo({ writableNamespaces }: Cluster, namespace: string): boolean {
  return writableNamespaces.some((pattern) =>
    pattern.endsWith('*') ? namespace.startsWith(pattern.slice(0, -1)) : namespace === pattern,
  );
}
