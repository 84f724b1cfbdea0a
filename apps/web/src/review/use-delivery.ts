import type { Change, ChangeProblem, ChangeRequest } from '@slipway/contracts';
import { useMutation, useQueryClient, type UseMutationResult } from '@tanstack/react-query';
import { useRef } from 'react';
import { api, ApiError } from '../api/client';

const pollInterval = 1000;
const maxPolls = 60;

/** Sends a Change. It succeeds whenever the server recorded one, even if some of its deliveries failed. */
export function useDelivery(): UseMutationResult<Change, Error, ChangeRequest> {
  const queryClient = useQueryClient();
  // A request that got no answer may have landed, so sending it again must not make a second Change.
  const unanswered = useRef(new Map<string, string>());
  return useMutation({
    async mutationFn(request) {
      const identity = JSON.stringify(request);
      const key = unanswered.current.get(identity) ?? crypto.getRandomValues(new Uint32Array(4)).join('-');
      unanswered.current.set(identity, key);
      const change = await settled(await send(request, key));
      unanswered.current.delete(identity);
      return change;
    },
    onSuccess: () => void queryClient.invalidateQueries({ predicate: ({ queryKey }) => queryKey[0] !== '/api/plans' }),
  });
}

async function send(request: ChangeRequest, key: string): Promise<Change> {
  try {
    return await api.post<Change>('/api/changes', request, { headers: { 'Idempotency-Key': key } });
  } catch (error) {
    const problem = error instanceof ApiError ? (error.problem as ChangeProblem) : {};
    if (problem.outcomes?.length) return problem as Change;
    throw error;
  }
}

async function settled(change: Change, polls = 0): Promise<Change> {
  if (polls === maxPolls || change.outcomes.every(({ state }) => state !== 'pending')) return change;
  await new Promise((resolve) => setTimeout(resolve, pollInterval));
  return settled(await api.get<Change>(`/api/changes/${change.id}`), polls + 1);
}
