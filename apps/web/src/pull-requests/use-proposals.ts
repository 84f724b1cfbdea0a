import type { Page, Proposal } from '@slipway/contracts';
import { useQuery, useQueryClient, type UseQueryResult } from '@tanstack/react-query';
import { api } from '../api/client';

export type ProposalFilter = Partial<Record<'cluster' | 'kind' | 'namespace' | 'name', string>>;

const refreshInterval = 5000;

/** The first few open pull requests, read again for as long as there are any. */
export function useProposals(filter: ProposalFilter): UseQueryResult<Page<Proposal>> {
  const queryClient = useQueryClient();
  const queryKey = ['/api/proposals', filter];
  return useQuery({
    queryKey,
    queryFn: async ({ signal }) => {
      const page = await api.get<Page<Proposal>>('/api/proposals', { ...filter, limit: 10 }, { signal });
      const shown = queryClient.getQueryData<Page<Proposal>>(queryKey)?.items ?? [];
      // One that has gone may have been merged, which changes the rest of the page.
      if (shown.some(({ id }) => !page.items.some((item) => item.id === id))) {
        void queryClient.invalidateQueries({ predicate: (query) => query.queryKey[0] !== '/api/proposals' });
      }
      return page;
    },
    refetchInterval: (query) => (query.state.data?.items.length ? refreshInterval : false),
  });
}
