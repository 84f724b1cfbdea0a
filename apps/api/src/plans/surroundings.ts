import { Injectable } from '@nestjs/common';
import type { Footprint } from '@slipway/kubocd/plan';
import { Packages } from '../catalog/packages.js';
import type { ClusterView } from '../clusters/cluster-view.js';
import { ClusterViews } from '../clusters/cluster-views.js';
import { coalesce } from '../clusters/coalesce.js';
import { type Connection, Database, storable } from '../database/database.js';
import type { ClusterEntry } from '../settings/schema.js';
import { Footprints } from './footprints.js';
import { type PackageFinder, PackageParcels } from './package-parcels.js';

/** What every plan on a cluster reads, whoever makes it and whatever it edits. */
export interface Around {
  view: ClusterView;
  find: PackageFinder;
  footprints: Footprint[];
  connections: Pick<Connection, 'source' | 'failure' | 'syncedAt'>[];
  /** The repositories of the Packages that provide a role. */
  providersOf: (role: string) => Promise<string[]>;
}

/** Plans that arrive together share one reading, which is made after they arrived. */
@Injectable()
export class Surroundings {
  private readonly readers = new Map<string, () => Promise<Around>>();

  constructor(
    private readonly database: Database,
    private readonly views: ClusterViews,
    private readonly packages: Packages,
    private readonly parcels: PackageParcels,
    private readonly footprints: Footprints,
  ) {}

  of(cluster: ClusterEntry): Promise<Around> {
    const reader = this.readers.get(cluster.name) ?? coalesce(() => this.read(cluster));
    this.readers.set(cluster.name, reader);
    return reader();
  }

  private async read(cluster: ClusterEntry): Promise<Around> {
    const select = { source: true, failure: true, syncedAt: true } as const;
    const [view, footprints, connections] = await Promise.all([
      this.views.of(cluster),
      this.footprints.of(cluster.name),
      this.database.connection.findMany({ where: { cluster: cluster.name }, select }),
    ]);
    const providers = new Map<string, Promise<string[]>>();
    const providersOf = (role: string): Promise<string[]> => {
      const found =
        providers.get(role) ??
        this.packages.providersOf(storable(role)).then((all) => all.map(({ repository }) => repository));
      providers.set(role, found);
      return found;
    };
    return { view, find: this.parcels.finder(view), footprints, connections, providersOf };
  }
}
