import type { Manifest } from '@slipway/helm';
import { isJsonObject, listAt, textAt, type JsonObject } from '../../json.js';
import type { ModulePreview, Preview } from '../../render/types.js';
import type { ClusterFacts } from '../input.js';
import { isBuiltIn, seemsNamespaced } from './kinds.js';

/** One object that a Release's charts produce, placed where Helm will put it. */
export interface RenderedObject {
  module: ModulePreview;
  origin: Manifest['origin'];
  apiVersion: string;
  group: string;
  kind: string;
  /** `group/Kind`. */
  type: string;
  /** Empty if it is cluster-wide. */
  namespace: string;
  /** Its kind is custom and no CRD at hand gives its scope. */
  scopeGuessed: boolean;
  name: string;
  /** `group/Kind/namespace/name`. */
  key: string;
  /** Helm deletes it once the chart no longer renders it, or is uninstalled. */
  deletedWithChart: boolean;
  body: JsonObject;
}

export function objectsOf(preview: Preview, cluster: ClusterFacts): RenderedObject[] {
  const documents = preview.modules.flatMap((module) =>
    module.manifests.flatMap(({ origin, object }) => itemsOf(object).map((body) => ({ module, origin, body }))),
  );
  const shipped = new Map(
    documents
      .filter(({ body }) => body.kind === 'CustomResourceDefinition')
      .map(({ body }) => [typeDefinedBy(body), textAt(body, 'spec', 'scope') === 'Namespaced']),
  );
  return documents.map(({ module, origin, body }) => {
    const apiVersion = textAt(body, 'apiVersion');
    const group = apiVersion.slice(0, Math.max(0, apiVersion.indexOf('/')));
    const kind = textAt(body, 'kind');
    const type = `${group}/${kind}`;
    const defined = isBuiltIn(group) ? undefined : (installedCrd(cluster, type)?.namespaced ?? shipped.get(type));
    const namespaced = defined ?? seemsNamespaced(group, kind);
    const namespace = namespaced ? textAt(body, 'metadata', 'namespace') || module.namespace : '';
    const name = textAt(body, 'metadata', 'name');
    const kept = textAt(body, 'metadata', 'annotations', 'helm.sh/resource-policy') === 'keep';
    return {
      module,
      origin,
      apiVersion,
      group,
      kind,
      type,
      namespace,
      scopeGuessed: defined === undefined && !isBuiltIn(group),
      name,
      key: `${type}/${namespace}/${name}`,
      deletedWithChart: origin === 'template' && !kept,
      body,
    };
  });
}

/** Kubernetes takes any document with `items` for a list, and applies those. */
function itemsOf(document: unknown): JsonObject[] {
  if (!isJsonObject(document)) return [];
  return Array.isArray(document.items) ? listAt(document, 'items').flatMap(itemsOf) : [document];
}

export function isCrd({ type }: RenderedObject): boolean {
  return type === 'apiextensions.k8s.io/CustomResourceDefinition';
}

/** The `group/Kind` that a CRD adds. */
export function typeDefinedBy(crd: JsonObject): string {
  return `${textAt(crd, 'spec', 'group')}/${textAt(crd, 'spec', 'names', 'kind')}`;
}

export function installedCrd(
  cluster: ClusterFacts,
  type: string,
): NonNullable<ClusterFacts['crds']>[number] | undefined {
  return cluster.crds?.find(({ group, kind }) => `${group}/${kind}` === type);
}

/** Whether the cluster serves a custom `group/Kind`; undefined where nothing is known of that. */
export function isServed(cluster: ClusterFacts, type: string): boolean | undefined {
  if (!cluster.crds && !cluster.apiVersions) return undefined;
  const [group, kind] = type.split('/');
  const listed = cluster.apiVersions?.some((each) => each.startsWith(`${group}/`) && each.endsWith(`/${kind}`));
  return listed === true || installedCrd(cluster, type) !== undefined;
}

export function labelOf({ kind, namespace, name }: Pick<RenderedObject, 'kind' | 'namespace' | 'name'>): string {
  return `${kind} ${namespace && `${namespace}/`}${name}`;
}
