import { Injectable } from '@nestjs/common';
import { Database } from '../database/database.js';
import { changeAnnotation } from '../kubernetes/objects.js';
import { named } from './cluster-index.js';
import { type IndexedDocument, objectOf } from './documents.js';

/** A cluster forgets what a Release was, so Slipway keeps each revision that it sees there. */
@Injectable()
export class SeenRevisions {
  constructor(private readonly database: Database) {}

  async add(cluster: string, documents: IndexedDocument[]): Promise<void> {
    const releases = documents.filter(({ kind }) => kind === 'Release');
    if (releases.length === 0) return;
    const earlier = await this.database.seenRevision.findMany({
      where: { cluster, ...named(releases) },
      select: { namespace: true, name: true, revision: true },
      orderBy: { id: 'asc' },
    });
    const latest = new Map(earlier.map(({ namespace, name, revision }) => [`${namespace}/${name}`, revision]));
    const data = releases
      .filter(({ namespace, name, revision }) => latest.get(`${namespace}/${name}`) !== revision)
      .map((release) => {
        const { namespace, name, revision, manifest } = release;
        const { annotations, managedFields = [] } = objectOf(release).metadata;
        const writers = managedFields.filter(({ subresource }) => !subresource);
        const manager = writers.sort((a, b) => (a.time ?? '').localeCompare(b.time ?? '')).at(-1)?.manager;
        return { cluster, namespace, name, revision, manifest, manager, changeId: annotations?.[changeAnnotation] };
      });
    await this.database.seenRevision.createMany({ data });
  }
}
