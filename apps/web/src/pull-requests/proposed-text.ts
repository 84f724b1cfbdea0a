import type { Proposal, ProposedText } from '@slipway/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, apiPath } from '../api/client';
import type { Page } from '../api/queries';

export interface ProposedDraft {
  number: number;
  url: string;
  manifest: string;
}

/** The text in a document's open pull request, from which a further edit starts; null if there is none. */
export function useProposedText(
  document: Pick<Proposal, 'cluster' | 'kind' | 'namespace' | 'name'>,
): UseQueryResult<ProposedDraft | null> {
  return useQuery({
    queryKey: ['/api/proposals', document, 'text'],
    gcTime: 0,
    queryFn: async ({ signal }) => {
      const [proposal] = (await api.get<Page<Proposal>>('/api/proposals', { ...document, limit: 1 }, { signal })).items;
      if (!proposal) return null;
      const { manifest } = await api.get<ProposedText>(apiPath`/api/proposals/${proposal.id}/text`, {}, { signal });
      return manifest === null ? null : { number: proposal.number, url: proposal.url, manifest };
    },
  });
}
