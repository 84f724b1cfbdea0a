import { Injectable } from '@nestjs/common';
import type { Usage } from '@slipway/contracts';
import { redirectPackage } from '@slipway/kubocd';
import type { Caller } from '../auth/caller.js';
import { Database } from '../database/database.js';
import type { PackageRef } from './packages.js';
import { Redirects } from './redirects.js';

/** The Releases of one cluster that name the same version. */
export interface Use {
  cluster: string;
  named: PackageRef;
  /** What the cluster pulls for it, after redirects. */
  pulled: PackageRef;
  count: number;
}

/** The uses that name or pull this Package, or this version of it. */
export function usesOf(uses: Use[], repository: string, tag?: string): Use[] {
  const matches = (ref: PackageRef): boolean => ref.repository === repository && (tag ?? ref.tag) === ref.tag;
  return uses.filter(({ named, pulled }) => matches(named) || matches(pulled));
}

export function countOf(uses: Use[]): number {
  return uses.reduce((sum, { count }) => sum + count, 0);
}

/** Where Packages run, as far as the caller may see. A parked Release runs nowhere. */
@Injectable()
export class Usages {
  constructor(
    private readonly database: Database,
    private readonly redirects: Redirects,
  ) {}

  /** Covers at least these repositories, or all. */
  async uses(caller: Caller, repositories?: string[]): Promise<Use[]> {
    const redirects = await this.redirects.byCluster();
    const wanted = repositories
      ? { OR: [{ repository: { in: repositories } }, { cluster: { in: [...redirects.keys()] } }] }
      : {};
    const groups = await this.database.release.groupBy({
      by: ['cluster', 'repository', 'tag'],
      where: { AND: [caller.visible('targetNamespace'), wanted], parked: false },
      _count: true,
    });
    return groups.map(({ cluster, _count, ...named }) => {
      return { cluster, named, pulled: redirectPackage(named, redirects.get(cluster) ?? []), count: _count };
    });
  }

  async releasesOf(caller: Caller, uses: Use[]): Promise<Usage[]> {
    if (uses.length === 0) return [];
    const rows = await this.database.release.findMany({
      where: {
        ...caller.visible('targetNamespace'),
        repository: { in: [...new Set(uses.map(({ named }) => named.repository))] },
        tag: { in: [...new Set(uses.map(({ named }) => named.tag))] },
        parked: false,
      },
      select: { cluster: true, namespace: true, name: true, repository: true, tag: true, targetNamespace: true },
      orderBy: [{ cluster: 'asc' }, { namespace: 'asc' }, { name: 'asc' }],
    });
    const keys = new Set(uses.map(({ cluster, named }) => `${cluster} ${named.repository}:${named.tag}`));
    return rows
      .filter(({ cluster, repository, tag }) => keys.has(`${cluster} ${repository}:${tag}`))
      .map(({ cluster, namespace, name, tag, targetNamespace }) => {
        return { cluster, namespace, name, tag, canEdit: caller.can('developer', cluster, targetNamespace) };
      });
  }
}
