import type { ClusterFacts } from '@slipway/kubocd/plan';
import { type KubeApi, KubeError } from './kube-api.js';

export type ApiFacts = Pick<ClusterFacts, 'kubeVersion' | 'apiVersions' | 'crds' | 'releaseFields'>;

interface Discovery {
  items?: {
    metadata: { name?: string };
    versions: { version: string; resources?: { resource: string; scope: string; responseKind?: { kind: string } }[] }[];
  }[];
}

interface Crd {
  spec: {
    versions: { storage: boolean; schema: { openAPIV3Schema: { properties: { spec: { properties?: object } } } } }[];
  };
}

/** Aggregated discovery is `v2` since Kubernetes 1.30, and `v2beta1` since 1.27. Older servers send a plain list. */
const aggregated = ['v2', 'v2beta1'].map(
  (v) => `application/json;g=apidiscovery.k8s.io;v=${v};as=APIGroupDiscoveryList`,
);
export const metadataOnly = { accept: 'application/json;g=meta.k8s.io;v=v1;as=PartialObjectMetadataList' };
const crdsPath = '/apis/apiextensions.k8s.io/v1/customresourcedefinitions';

/** What the API server serves. A fact that Slipway has no right to read is left out. */
export async function discover(api: KubeApi, signal: AbortSignal): Promise<ApiFacts> {
  const headers = { accept: [...aggregated, 'application/json'].join(',') };
  const [version, core, groups, crdNames, releaseCrd] = await Promise.all([
    api.call<{ gitVersion: string }>('/version', { signal }),
    api.call<Discovery>('/api', { headers, signal }),
    api.call<Discovery>('/apis', { headers, signal }),
    ifAllowed(
      api.call<{ items: { metadata: { name: string } }[] | null }>(crdsPath, { headers: metadataOnly, signal }),
    ),
    ifAllowed(api.find<Crd>(`${crdsPath}/releases.kubocd.kubotal.io`, { signal })),
  ]);
  const served = [...(core.items ?? []), ...(groups.items ?? [])].flatMap(
    ({ metadata: { name: group = '' }, versions }) =>
      versions.flatMap(({ version, resources = [] }) =>
        resources.map(({ resource, scope, responseKind }) => ({
          apiVersion: group ? `${group}/${version}` : version,
          crd: {
            name: `${resource}.${group}`,
            group,
            kind: responseKind?.kind ?? '',
            namespaced: scope === 'Namespaced',
          },
        })),
      ),
  );
  const byName = new Map(served.map(({ crd }) => [crd.name, crd]));
  const apiVersions = served.flatMap(({ apiVersion, crd }) => [apiVersion, `${apiVersion}/${crd.kind}`]);
  const stored = releaseCrd?.spec.versions.find(({ storage }) => storage);
  const releaseFields = stored?.schema.openAPIV3Schema.properties.spec.properties;
  return {
    kubeVersion: version.gitVersion,
    apiVersions: groups.items && [...new Set(apiVersions)].sort(),
    crds: groups.items && crdNames && (crdNames.items ?? []).flatMap(({ metadata }) => byName.get(metadata.name) ?? []),
    releaseFields: releaseFields && Object.keys(releaseFields),
  };
}

export function ifAllowed<Reply>(call: Promise<Reply>): Promise<Reply | undefined> {
  return call.catch((error: unknown) => {
    if (error instanceof KubeError && error.status === 403) return undefined;
    throw error;
  });
}
