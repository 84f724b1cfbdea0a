import type { VersionDetail } from '@slipway/contracts/catalog';
import type { PackageDefinition } from '@slipway/kubocd';
import type { Plain } from '@slipway/kubocd/editing';
import { useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import { api } from '../api/client';
import { useApi } from '../api/queries';
import type { PackageContent, Renderer } from '../preview/renderer';
import { repositoryPath, tagPath, textAt } from './release-text';

export interface OpenPackage {
  version: VersionDetail;
  content: PackageContent;
  definition: PackageDefinition;
}

export interface PackageState {
  /** Absent until this very version is loaded. */
  exact?: OpenPackage;
  /** The last one that was loaded, so that the form stays while another version is on its way. */
  latest?: OpenPackage;
  /** None is on its way: the Release names none, or it cannot be had. */
  isMissing: boolean;
  error: Error | null;
  retry: () => unknown;
}

/** The Package that a Release names, as this cluster would get it. */
export function usePackage(renderer: Renderer, release: Plain | undefined, cluster: string): PackageState {
  const [repository, tag] = [textAt(release, repositoryPath), textAt(release, tagPath)];
  const isNamed = repository !== '' && tag !== '';
  const version = useApi<VersionDetail>('/api/package/version', { repository, tag, cluster }, { enabled: isNamed });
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
  const error = loaded.data ? null : (version.error ?? loaded.error);
  return {
    exact: isLatest ? latest : undefined,
    latest,
    isMissing: !isNamed || error !== null,
    error,
    retry: version.error ? version.refetch : loaded.refetch,
  };
}
