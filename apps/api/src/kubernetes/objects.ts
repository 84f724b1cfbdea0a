import { writeDocument, type PlainMap } from '@slipway/kubocd/editing';
import type { DocumentKind, DocumentRef } from '@slipway/kubocd/gitops';

export interface ManagedFields {
  manager: string;
  operation: string;
  subresource?: string;
  time?: string;
  fieldsV1?: object;
}

export interface KubeObject {
  apiVersion: string;
  kind: string;
  metadata: {
    name: string;
    namespace?: string;
    uid?: string;
    generation?: number;
    resourceVersion?: string;
    creationTimestamp?: string;
    deletionTimestamp?: string;
    labels?: Record<string, string>;
    annotations?: Record<string, string>;
    finalizers?: string[];
    ownerReferences?: { apiVersion: string; kind: string; name: string }[];
    managedFields?: ManagedFields[];
  };
  spec?: PlainMap;
  status?: PlainMap;
}

/** Carries the id of the Change that last applied an object. */
export const changeAnnotation = 'slipway/change';

const lastApplied = 'kubectl.kubernetes.io/last-applied-configuration';

export function collectionPath(kind: DocumentKind, namespace?: string): string {
  if (kind === 'Namespace') return '/api/v1/namespaces';
  const scope = namespace === undefined ? '' : `/namespaces/${encodeURIComponent(namespace)}`;
  return `/apis/kubocd.kubotal.io/v1alpha1${scope}/${kind.toLowerCase()}s`;
}

export function objectPath({ kind, namespace, name }: DocumentRef): string {
  return `${collectionPath(kind, namespace)}/${encodeURIComponent(name)}`;
}

/** The object as its author would write it, without what the server and its clients add. */
export function manifestOf({ apiVersion, kind, metadata, spec }: KubeObject): string {
  const { name, namespace } = metadata;
  const labels = without(metadata.labels, 'kubernetes.io/metadata.name');
  const annotations = without(metadata.annotations, changeAnnotation, lastApplied);
  return writeDocument({
    apiVersion,
    kind,
    metadata: { name, ...(namespace && { namespace }), ...(labels && { labels }), ...(annotations && { annotations }) },
    ...(spec && kind !== 'Namespace' && { spec }),
  });
}

function without(map: Record<string, string> = {}, ...keys: string[]): Record<string, string> | undefined {
  const entries = Object.entries(map).filter(([key]) => !keys.includes(key));
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}

/** What syncs this object from Git, and would undo a direct write. */
export function ownerOf({ metadata: { labels = {}, annotations = {} } }: KubeObject): string | undefined {
  for (const [group, kind] of [
    ['kustomize.toolkit.fluxcd.io', 'Kustomization'],
    ['helm.toolkit.fluxcd.io', 'HelmRelease'],
  ]) {
    const name = labels[`${group}/name`];
    if (name) return `the Flux ${kind} ${[labels[`${group}/namespace`], name].filter(Boolean).join('/')}`;
  }
  // Argo CD tracks by this annotation or, before version 3, by one of these labels.
  const application =
    annotations['argocd.argoproj.io/tracking-id']?.split(':')[0] ??
    labels['argocd.argoproj.io/instance'] ??
    (labels['app.kubernetes.io/managed-by'] ? undefined : labels['app.kubernetes.io/instance']);
  return application && `the Argo CD application ${application}`;
}
