import type { Session } from '@slipway/contracts';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { api, ApiError } from './client';
import { sessionKey } from './query-client';

async function readSession(): Promise<Session | null> {
  try {
    return await api.get<Session>('/api/session');
  } catch (error) {
    if (error instanceof ApiError && error.status === 401) return null;
    throw error;
  }
}

/** Null when nobody is signed in. Asked again on focus, which notices a sign-in made in another tab. */
export function useSession(): UseQueryResult<Session | null> {
  return useQuery({ queryKey: sessionKey, queryFn: readSession, refetchOnWindowFocus: 'always' });
}
