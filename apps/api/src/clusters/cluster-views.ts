import { Injectable } from '@nestjs/common';
import type { DocumentRef } from '@slipway/kubocd/gitops';
import type { Caller } from '../auth/caller.js';
import { Database, type Document } from '../database/database.js';
import { Problem } from '../http/problem.js';
import type { ClusterEntry } from '../settings/schema.js';
import { Settings } from '../settings/settings.js';
import type { StoredApiFacts } from './api-feed.js';
import { ClusterView } from './cluster-view.js';

/** Reads the cluster index. A view is built again only when a Config, Context, Namespace or capability has changed. */
@Injectable()
export class ClusterViews {
  private readonly cache = new Map<string, { version: string; view: Promise<ClusterView> }>();

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  /** The cluster of this name, if the caller has a grant on it. */
  cluster(caller: Caller, name: string): ClusterEntry {
    const cluster = this.settings.cluster(name);
    if (!cluster || !caller.holds('viewer', name)) throw Problem.notFound(`Cluster ${name}`);
    return cluster;
  }

  async of(cluster: ClusterEntry): Promise<ClusterView> {
    const connections = await this.database.connection.findMany({
      where: { cluster: cluster.name },
      select: { version: true },
    });
    const version = connections
      .map((connection) => connection.version)
      .sort()
      .join();
    const cached = this.cache.get(cluster.name);
    if (cached?.version === version) return cached.view;

    const view = this.build(cluster);
    this.cache.set(cluster.name, { version, view });
    view.catch(() => this.cache.delete(cluster.name));
    return view;
  }

  /** Changes when a Release of these clusters comes, goes or is edited, and not with its status. */
  async releasesVersion(cluster?: string): Promise<string> {
    const connections = await this.database.connection.findMany({
      where: { cluster },
      select: { releasesVersion: true },
    });
    return connections
      .map(({ releasesVersion }) => releasesVersion)
      .sort()
      .join();
  }

  /** One object's documents: Git's, the cluster's, or both. */
  documents(cluster: string, { kind, namespace, name }: DocumentRef): Promise<Document[]> {
    return this.database.document.findMany({ where: { cluster, kind, namespace, name } });
  }

  private async build(cluster: ClusterEntry): Promise<ClusterView> {
    const where = { cluster: cluster.name, source: cluster.kubeconfig ? 'api' : 'git' };
    const [connection, documents] = await Promise.all([
      this.database.connection.findFirst({ where }),
      this.database.document.findMany({
        where: { ...where, kind: { in: ['Config', 'Context', 'Namespace'] }, parked: false },
        orderBy: [{ kind: 'asc' }, { namespace: 'asc' }, { name: 'asc' }],
      }),
    ]);
    return new ClusterView(
      cluster,
      documents,
      connection?.facts ? (JSON.parse(connection.facts) as StoredApiFacts) : undefined,
    );
  }
}
