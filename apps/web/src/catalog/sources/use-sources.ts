import type { Source } from '@slipway/contracts/catalog';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { readWholeList } from '../../api/queries';

export const sourcesPath = '/api/catalog/sources';

/** Follows a scan closely while one is under way. */
export function useCatalogSources(): UseQueryResult<Source[]> {
  return useQuery({
    queryKey: [sourcesPath],
    queryFn: ({ signal }) => readWholeList<Source>(sourcesPath, {}, signal),
    refetchInterval: ({ state }) => (state.data?.some(({ scan }) => scan.state !== 'idle') ? 700 : 15_000),
  });
}
