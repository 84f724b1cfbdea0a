import type { Plan, PlanRequest } from '@slipway/contracts';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api } from '../api/client';

/** The server's plan. The previous one stays, as placeholder data, while a changed request is on its way. */
export function usePlan(request: PlanRequest, { enabled = true } = {}): UseQueryResult<Plan> {
  return useQuery({
    queryKey: ['/api/plans', request],
    queryFn: ({ signal }) => api.post<Plan>('/api/plans', request, { signal }),
    placeholderData: keepPreviousData,
    enabled,
    // A Review must not start from the plan that the Editor got a moment ago.
    staleTime: 0,
    gcTime: 0,
    // What is on screen is what gets delivered, so it must not change unasked.
    refetchOnWindowFocus: false,
    refetchOnReconnect: false,
  });
}
