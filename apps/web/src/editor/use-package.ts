import type { VersionDetail } from '@slipway/contracts/catalog';
import type { PackageDefinition } from '@slipway/kubocd';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../api/client';
import { useApi } from '../api/queries';
import type { PackageContent, Renderer } from '../preview/renderer';

export interface OpenPackage {
  version: VersionDetail;
  content: PackageContent;
  definition: PackageDefinition;
}

interface PackageState {
  /** Absent until this very version is loaded. */
  exact?: OpenPackage;
  /** The last one that was loaded, so that the form stays while another version is on its way. */
  latest?: OpenPackage;
  error: Error | null;
  retry: () => unknown;
}

export function usePackage(renderer: Renderer, repository: string, tag: string, cluster: string): PackageState {
  const version = useApi<VersionDetail>(
    '/api/package/version',
    { repository, tag, cluster },
    { enabled: repository !== '' && tag !== '' },
  );
  const url = version.data?.contentUrl ?? '';
  const loaded = useQuery({
    queryKey: [url, 'loaded'],
    async queryFn() {
      const content = { url, layer: await api.bytes(url) };
      return { content, definition: await renderer.definitionOf(content) };
    },
    enabled: url !== '',
    staleTime: 'static',
  });
  const [latest, setLatest] = useState<OpenPackage>();
  const isLatest = latest?.version === version.data && latest?.content === loaded.data?.content;
  if (version.data && loaded.data && !isLatest) setLatest({ version: version.data, ...loaded.data });
  return {
    exact: isLatest ? latest : undefined,
    latest,
    error: loaded.data ? null : (version.error ?? loaded.error),
    retry: version.error ? version.refetch : loaded.refetch,
  };
}
