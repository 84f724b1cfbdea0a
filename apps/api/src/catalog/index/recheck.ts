import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import { StoreError } from '@slipway/oci';
import { Database, type CatalogVersion } from '../../database/database.js';
import { ownerOf } from '../sources/coverage.js';
import { Stores } from '../sources/stores.js';
import { ArtifactReader } from './artifact-reader.js';
import { recordNews } from './sightings.js';

const patienceMs = 2000;

/** Asks a registry whether one tag has moved since the last scan. */
@Injectable()
export class Recheck {
  private readonly pending = new Map<string, Promise<boolean>>();

  constructor(
    private readonly database: Database,
    private readonly stores: Stores,
  ) {}

  /** Returns whether the index had to change. A registry that is slow or down leaves the index to speak for it. */
  hasMoved(version: CatalogVersion): Promise<boolean> {
    const key = `${version.repository}:${version.tag}@${version.digest}`;
    const answer = this.pending.get(key) ?? this.ask(version).finally(() => this.pending.delete(key));
    this.pending.set(key, answer);
    return answer;
  }

  private async ask(version: CatalogVersion): Promise<boolean> {
    const { repository, tag } = version;
    const source = ownerOf(repository, await this.database.catalogSource.findMany());
    if (!source) return false;
    try {
      const store = this.stores.of(source);
      const digest = await Promise.race([
        store.digestOf(repository, tag),
        sleep(patienceMs, version.digest, { ref: false }),
      ]);
      if (digest === version.digest) return false;
      const reader = await ArtifactReader.open(this.database, store);
      const sighting = await reader.look(repository, tag, version, false);
      if (!sighting) return false;
      await reader.save();
      await recordNews(this.database, { repository, sightings: [sighting], vanished: [], review: source.review });
      return true;
    } catch (error) {
      if (error instanceof StoreError) return false;
      throw error;
    }
  }
}
