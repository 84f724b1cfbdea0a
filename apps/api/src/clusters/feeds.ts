import { setTimeout as sleep } from 'node:timers/promises';
import { type BeforeApplicationShutdown, Inject, Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { FluxIndex } from '../flux/flux-index.js';
import { LOG, type Log } from '../log.js';
import { Settings } from '../settings/settings.js';
import { ApiFeed } from './api-feed.js';
import { ClusterIndex } from './cluster-index.js';
import { GitFeeds } from './git-feeds.js';
import { Sightings } from './sightings.js';
import { WatchLocks } from './watch-locks.js';

/** Long enough that a healthy source is on the first page, and short enough that a dead one delays nobody. */
const firstReadWait = 5000;

/** Starts and stops all that feeds the cluster index. */
@Injectable()
export class Feeds implements OnApplicationBootstrap, BeforeApplicationShutdown {
  private readonly apis = new Map<string, ApiFeed>();

  constructor(
    private readonly index: ClusterIndex,
    private readonly git: GitFeeds,
    settings: Settings,
    flux: FluxIndex,
    sightings: Sightings,
    locks: WatchLocks,
    @Inject(LOG) log: Log,
  ) {
    for (const { name, kubeconfig } of settings.file.clusters) {
      if (kubeconfig) this.apis.set(name, new ApiFeed(name, kubeconfig, index, flux, sightings, locks, log));
    }
  }

  apiOf(cluster: string): ApiFeed | undefined {
    return this.apis.get(cluster);
  }

  async onApplicationBootstrap(): Promise<void> {
    await this.index.prepare();
    const firstReads = [this.git, ...this.apis.values()].map((feed) => feed.start());
    await Promise.race([Promise.all(firstReads), sleep(firstReadWait, undefined, { ref: false })]);
  }

  async beforeApplicationShutdown(): Promise<void> {
    await Promise.all([this.git, ...this.apis.values()].map((feed) => feed.stop()));
  }
}
