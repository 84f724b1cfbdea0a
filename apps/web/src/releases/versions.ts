import type { VersionSummary } from '@slipway/contracts/catalog';
import type { UseQueryResult } from '@tanstack/react-query';
import { useWholeList } from '../api/queries';

export function useVersions(repository: string): UseQueryResult<VersionSummary[]> {
  return useWholeList<VersionSummary>('/api/package/versions', { repository }, { enabled: repository !== '' });
}

/** Whether a Release may move to this version. */
export function isOffered({ state, vanishedAt }: VersionSummary): boolean {
  return state !== 'blocked' && state !== 'waiting' && !vanishedAt;
}
