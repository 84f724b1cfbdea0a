import { Injectable } from '@nestjs/common';
import type {
  Cluster,
  ClusterQuery,
  Connection,
  NamespacePath,
  Page,
  SecretNames,
  DocumentSource,
} from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import { type Connection as ConnectionRow, Database } from '../database/database.js';
import type { Unwatched } from '../flux/flux-feed.js';
import { groupBy } from '../group-by.js';
import { pageFrom } from '../http/paging.js';
import { Problem } from '../http/problem.js';
import { ifAllowed, metadataOnly } from '../kubernetes/discovery.js';
import type { ClusterEntry } from '../settings/schema.js';
import { parseSelector, SelectorError } from '../settings/selector.js';
import { Settings } from '../settings/settings.js';
import type { StoredApiFacts } from './api-feed.js';
import { ClusterViews } from './cluster-views.js';
import { Feeds } from './feeds.js';

@Injectable()
export class Clusters {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly views: ClusterViews,
    private readonly feeds: Feeds,
  ) {}

  async list(caller: Caller, query: ClusterQuery): Promise<Page<Cluster>> {
    const selects = readSelector(query.selector ?? '');
    const granted = this.settings.file.clusters.filter(
      ({ name, labels }) => caller.holds('viewer', name) && selects(labels),
    );
    const { items, next } = pageFrom(granted, query, ({ name }) => name);
    return { items: await this.describeAll(caller, items), next };
  }

  async get(caller: Caller, name: string): Promise<Cluster> {
    const [cluster] = await this.describeAll(caller, [this.views.cluster(caller, name)]);
    return cluster as Cluster;
  }

  /** Asks for metadata alone, so that no Secret's content ever reaches Slipway. */
  async secretNames(caller: Caller, { cluster, namespace }: NamespacePath): Promise<SecretNames> {
    if (!caller.can('developer', cluster, namespace) || !/^[a-z0-9-]+$/.test(namespace))
      throw Problem.notFound(`Namespace ${namespace}`);
    const feed = this.feeds.apiOf(cluster);
    const path = `/api/v1/namespaces/${namespace}/secrets`;
    const request = { headers: metadataOnly, query: { fieldSelector: 'type!=helm.sh/release.v1', limit: '1000' } };
    const list = await feed
      ?.api()
      .then((api) => ifAllowed(api.call<{ items: { metadata: { name: string } }[] | null }>(path, request)))
      .catch((error: Error) => {
        throw new Problem(502, error.message);
      });
    return { available: list !== undefined, items: list?.items?.map(({ metadata }) => metadata.name) ?? [] };
  }

  private async describeAll(caller: Caller, clusters: ClusterEntry[]): Promise<Cluster[]> {
    const where = { cluster: { in: clusters.map(({ name }) => name) } };
    const visible = { ...where, ...caller.visible('targetNamespace') };
    const [rows, groups] = await Promise.all([
      this.database.connection.findMany({ where, orderBy: { source: 'desc' } }),
      this.database.release.groupBy({ by: ['cluster'], where: visible, _count: true }),
    ]);
    const connections = groupBy(rows, ({ cluster }) => cluster);
    const counts = new Map(groups.map(({ cluster, _count }) => [cluster, _count]));
    return Promise.all(
      clusters.map((each) => this.describe(caller, each, connections.get(each.name) ?? [], counts.get(each.name) ?? 0)),
    );
  }

  private async describe(
    caller: Caller,
    cluster: ClusterEntry,
    connections: ConnectionRow[],
    releases: number,
  ): Promise<Cluster> {
    const { name, labels, git, delivery } = cluster;
    const role = caller.role(name) ?? 'viewer';
    const faults = role === 'platform' ? (await this.views.of(cluster)).problems : [];
    const settingsProblems = faults.map((message) => ({ file: 'Configs and Contexts', message }));
    return {
      name,
      labels,
      role,
      writableNamespaces: caller.namespaces('developer', name),
      releaseNamespace: cluster.releaseNamespace ?? null,
      delivery,
      breakGlass: role === 'platform' ? cluster.breakGlass : [],
      git: git ? { branch: git.branch, path: git.path } : null,
      connections: connections.map((row, index) => {
        const problems = [
          ...(row.problems as Connection['problems']),
          ...(index === connections.length - 1 ? settingsProblems : []),
        ];
        return { ...toConnection(row, cluster), problems: role === 'platform' ? problems : [] };
      }),
      releases,
    };
  }
}

function toConnection(
  { source, failure, syncedAt, facts, unwatched }: ConnectionRow,
  { git }: ClusterEntry,
): Omit<Connection, 'problems'> {
  const address = source === 'git' ? git?.url : facts && (JSON.parse(facts) as StoredApiFacts).address;
  return {
    source: source as DocumentSource,
    address: address ?? '',
    state: failure ? 'stale' : syncedAt ? 'ok' : 'connecting',
    reason: failure,
    unwatched: Object.values(unwatched as Unwatched),
    syncedAt: syncedAt?.toISOString() ?? null,
  };
}

export function readSelector(selector: string): ReturnType<typeof parseSelector> {
  try {
    return parseSelector(selector);
  } catch (error) {
    throw error instanceof SelectorError ? new Problem(400, `selector: ${error.message}`) : error;
  }
}
