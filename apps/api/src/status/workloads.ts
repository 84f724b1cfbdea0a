import { Injectable } from '@nestjs/common';
import type { Cause, ObjectPath, Workloads as Reply } from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import { Feeds } from '../clusters/feeds.js';
import { type FluxState, linkStateOf } from '../flux/flux-state.js';
import { Problem } from '../http/problem.js';
import { eventsPath, type KubeWarning, warningOf, warningsOnly } from '../kubernetes/events.js';
import { type KubeApi, statusOf } from '../kubernetes/kube-api.js';
import type { KubeObject } from '../kubernetes/objects.js';
import { Disclosure } from './disclosure.js';
import { Statuses } from './statuses.js';
import { type Claim, claimCause, type Controller, controllerCause, type Pod, podCause } from './workload-causes.js';

interface Unready {
  kind: string;
  namespace: string;
  name: string;
  cause: Cause;
  warnings: KubeWarning[];
}

const maxItems = 20;
const maxWarnings = 5;
const listLimit = '500';
const controllerKinds = ['Deployment', 'StatefulSet', 'DaemonSet'];
/** A claim without a volume is why its Pod finds no node, so it comes first. */
const telling = ['PersistentVolumeClaim', ...controllerKinds, 'Pod'];

/** Asks a cluster which Pods and claims hold up a Release's HelmReleases. Nothing of it is kept. */
@Injectable()
export class Workloads {
  constructor(
    private readonly statuses: Statuses,
    private readonly feeds: Feeds,
  ) {}

  async get(caller: Caller, path: ObjectPath): Promise<Reply> {
    const standing = await this.statuses.standing(caller, path);
    const waiting = standing.chain.filter(
      (state) =>
        state.target && linkStateOf(state) !== 'ready' && caller.can('viewer', path.cluster, state.target.namespace),
    );
    const found = await this.ask(path.cluster, waiting).catch((error: Error) => {
      const hint = statusOf(error) === 403 ? ' Bind the ClusterRole slipway-diagnose of deploy/rbac.yaml.' : '';
      throw new Problem(502, error.message + hint);
    });
    const rankOf = ({ kind, cause }: Unready): number =>
      telling.indexOf(kind) + (cause.level === 'failing' ? 0 : telling.length);
    const disclosure = new Disclosure(caller, standing);
    const items = found
      .sort((a, b) => rankOf(a) - rankOf(b))
      .slice(0, maxItems)
      .map(({ cause, warnings, ...item }) => ({
        ...item,
        cause: disclosure.cause(cause),
        warnings: warnings.slice(0, maxWarnings).map((warning) => disclosure.warning(warning)),
      }));
    return { cause: items[0]?.cause ?? null, items, omitted: found.length - items.length };
  }

  private async ask(cluster: string, helmReleases: FluxState[]): Promise<Unready[]> {
    const api = helmReleases.length > 0 ? await this.feeds.apiOf(cluster)?.api() : undefined;
    return api ? (await Promise.all(helmReleases.map((state) => unreadyOf(api, state)))).flat() : [];
  }
}

async function unreadyOf(api: KubeApi, { target, ...helmRelease }: FluxState): Promise<Unready[]> {
  const { namespace = '', releaseName = '' } = target ?? {};
  const list = async <Item>(path: string, query = {}): Promise<Item[]> =>
    (await api.call<{ items: Item[] }>(path, { query: { limit: listLimit, ...query } })).items;
  const inNamespace = (group: string, plural: string): string =>
    `${group}/namespaces/${encodeURIComponent(namespace)}/${plural}`;
  // Flux puts these on all that a chart renders, but not on the Pods that those make, nor on hooks.
  const labelSelector = `helm.toolkit.fluxcd.io/name=${helmRelease.name},helm.toolkit.fluxcd.io/namespace=${helmRelease.namespace}`;
  const [events, allClaims, ...controllers] = await Promise.all([
    list<KubeObject>(eventsPath(namespace), { fieldSelector: warningsOnly }),
    list<Claim>(inNamespace('/api/v1', 'persistentvolumeclaims')),
    ...controllerKinds.map((kind) =>
      list<Controller>(inNamespace('/apis/apps/v1', `${kind.toLowerCase()}s`), { labelSelector }),
    ),
  ]);
  const selectors = controllers.flat().map(({ spec }) =>
    Object.entries(spec.selector.matchLabels ?? {})
      .map((pair) => pair.join('='))
      .join(),
  );
  const podLists = [...new Set([...selectors.filter(Boolean), `app.kubernetes.io/instance=${releaseName}`])].map(
    (selector) => list<Pod>(inNamespace('/api/v1', 'pods'), { labelSelector: selector }),
  );
  const pods = [...new Map((await Promise.all(podLists)).flat().map((pod) => [pod.metadata.name, pod])).values()];
  const mounted = new Set(
    pods.flatMap(({ spec }) => spec.volumes ?? []).map((volume) => volume.persistentVolumeClaim?.claimName),
  );
  const claims = allClaims.filter(
    ({ metadata }) =>
      mounted.has(metadata.name) || metadata.labels?.['helm.toolkit.fluxcd.io/name'] === helmRelease.name,
  );

  const allWarnings = events.map(warningOf).sort((a, b) => b.time.getTime() - a.time.getTime());
  const explained = <Item extends Pick<KubeObject, 'metadata'>>(
    kind: string,
    items: Item[],
    explain: (item: Item, warnings: KubeWarning[]) => Cause | undefined,
  ): Unready[] =>
    items.flatMap((item) => {
      const warnings = allWarnings.filter(({ about }) => about.uid === item.metadata.uid);
      const cause = explain(item, warnings);
      return cause ? [{ kind, namespace, name: item.metadata.name, cause, warnings }] : [];
    });
  return [
    ...explained('Pod', pods, podCause),
    ...explained('PersistentVolumeClaim', claims, claimCause),
    ...controllerKinds.flatMap((kind, at) => explained(kind, controllers[at] ?? [], controllerCause)),
  ];
}
