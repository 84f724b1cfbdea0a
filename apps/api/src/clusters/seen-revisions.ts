import { Injectable, type OnModuleInit } from '@nestjs/common';
import { Database } from '../database/database.js';
import { type Sighting, Sightings } from './sightings.js';
import { named } from './where.js';

/** A cluster forgets what a Release was, so Slipway keeps each revision that it sees there. */
@Injectable()
export class SeenRevisions implements OnModuleInit {
  constructor(
    private readonly database: Database,
    private readonly sightings: Sightings,
  ) {}

  onModuleInit(): void {
    this.sightings.listen((cluster, seen) => this.add(cluster, seen));
  }

  private async add(cluster: string, sightings: Sighting[]): Promise<void> {
    const releases = sightings.filter(({ kind }) => kind === 'Release');
    if (releases.length === 0) return;
    const earlier = await this.database.seenRevision.findMany({
      where: { cluster, ...named(releases) },
      select: { namespace: true, name: true, revision: true },
      orderBy: { id: 'asc' },
    });
    const latest = new Map(earlier.map(({ namespace, name, revision }) => [`${namespace}/${name}`, revision]));
    const now = Date.now();
    const counts = new Map<string, number>();
    const data = releases.flatMap(({ namespace, name, after, manager, changeId }) => {
      const id = `${namespace}/${name}`;
      if (!after || latest.get(id) === after.revision) return [];
      latest.set(id, after.revision);
      // The time tells the revisions of one Release apart.
      counts.set(id, (counts.get(id) ?? -1) + 1);
      return [{ cluster, namespace, name, ...after, manager, changeId, seenAt: new Date(now + (counts.get(id) ?? 0)) }];
    });
    await this.database.seenRevision.createMany({ data });
  }
}
