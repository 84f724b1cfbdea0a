import type { Curation, CurationView } from '@slipway/contracts/catalog';
import { api, queryString } from '../../api/client';

export function saveCuration(repository: string, curation: Curation, base: string): Promise<CurationView> {
  return api.put(`/api/package/curation${queryString({ repository })}`, { curation, base });
}

/** Changes one thing in a Package's curation as it stands now. */
export async function amendCuration(repository: string, amend: (curation: Curation) => Curation): Promise<void> {
  const { curation, revision } = await api.get<CurationView>('/api/package/curation', { repository });
  await saveCuration(repository, amend(curation), revision);
}

/** Ends the wait for review of one version, or without one of the Package. */
export function publish(repository: string, version?: { tag: string; digest: string }): Promise<void> {
  return amendCuration(repository, (curation) => {
    if (!version) return { ...curation, visibility: 'published' };
    const { tag, digest } = version;
    return {
      ...curation,
      versions: { ...curation.versions, [tag]: { state: 'published', ...curation.versions?.[tag], digest } },
    };
  });
}
