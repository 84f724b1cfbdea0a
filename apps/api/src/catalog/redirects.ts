import { Injectable } from '@nestjs/common';
import type { PackageRedirect } from '@slipway/kubocd';
import { ClusterViews } from '../clusters/cluster-views.js';
import { Database } from '../database/database.js';
import { Settings } from '../settings/settings.js';

/** The `packageRedirects` of the clusters' Configs. */
@Injectable()
export class Redirects {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly views: ClusterViews,
  ) {}

  async of(name: string): Promise<PackageRedirect[]> {
    const cluster = this.settings.cluster(name);
    return cluster ? (await this.views.of(cluster)).redirects : [];
  }

  /** Only clusters that have some. One query finds them, where a view of each cluster would cost one each. */
  async byCluster(): Promise<Map<string, PackageRedirect[]>> {
    const names = this.settings.file.clusters.map(({ name }) => name);
    const candidates = await this.database.document.groupBy({
      by: ['cluster'],
      where: { cluster: { in: names }, kind: 'Config', object: { contains: 'oldPrefix' } },
    });
    const entries = await Promise.all(
      candidates.map(async ({ cluster }) => [cluster, await this.of(cluster)] as const),
    );
    return new Map(entries.filter(([, redirects]) => redirects.length > 0));
  }
}
