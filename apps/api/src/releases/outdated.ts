import { Injectable } from '@nestjs/common';
import { type PackageRef, Packages } from '../catalog/packages.js';
import { ClusterViews } from '../clusters/cluster-views.js';
import { Database } from '../database/database.js';

@Injectable()
export class Outdated {
  private inUse?: { version: string; packages: PackageRef[] };

  constructor(
    private readonly database: Database,
    private readonly views: ClusterViews,
    private readonly packages: Packages,
  ) {}

  /** The versions in use, as `repository:tag`, for which the catalog recommends a later one. */
  async versions(): Promise<string[]> {
    const version = await this.views.releasesVersion();
    if (this.inUse?.version !== version) {
      const groups = await this.database.release.groupBy({ by: ['repository', 'tag'] });
      this.inUse = { version, packages: groups };
    }
    const { packages } = this.inUse;
    const updates = await this.packages.updatesFor(packages);
    return packages.filter((_, at) => updates[at]).map(({ repository, tag }) => `${repository}:${tag}`);
  }
}
