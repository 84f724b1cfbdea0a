import { writeDocument, type PlainMap } from '@slipway/kubocd/editing';
import { apiPath } from '../api/client';

export function contextPath({ cluster, namespace, name }: Record<'cluster' | 'namespace' | 'name', string>): string {
  return apiPath`/api/clusters/${cluster}/contexts/${namespace}/${name}`;
}

export function previewInputsPath(cluster: string): string {
  return apiPath`/api/clusters/${cluster}/preview-inputs`;
}

export function contextText(namespace: string, name: string, spec: PlainMap): string {
  return writeDocument({
    apiVersion: 'kubocd.kubotal.io/v1alpha1',
    kind: 'Context',
    metadata: { name, namespace },
    spec,
  });
}

export function namespaceText(name: string): string {
  return writeDocument({ apiVersion: 'v1', kind: 'Namespace', metadata: { name } });
}

/** Kubernetes' rule for a namespace's name, as a form's error. */
export function nameError(name: string): string | undefined {
  if (name === '' || /^[a-z0-9]([a-z0-9-]{0,61}[a-z0-9])?$/.test(name)) return undefined;
  return 'Use up to 63 lower-case letters, digits and inner hyphens.';
}
