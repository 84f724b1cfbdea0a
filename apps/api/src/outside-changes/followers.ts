import { setMaxListeners } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import pLimit from 'p-limit';
import { Database } from '../database/database.js';
import { LOG, type Log } from '../log.js';
import type { ClusterEntry } from '../settings/schema.js';
import { Settings } from '../settings/settings.js';
import { CommitFollower } from './commit-follower.js';
import { SightingFollower } from './sighting-follower.js';
import { Turn } from './turn.js';

const tick = 1000;
const pauseAfterFailure = 15_000;

/** Records, in the background, what was done to each cluster outside Slipway. */
@Injectable()
export class Followers implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();
  private readonly running = new Map<string, Promise<void>>();
  /** Reading a long history is heavy, and must leave room for requests. */
  private readonly fewAtOnce = pLimit(3);
  private looking?: Promise<void>;

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly commits: CommitFollower,
    private readonly sightings: SightingFollower,
    @Inject(LOG) private readonly log: Log,
  ) {
    setMaxListeners(0, this.stopping.signal);
  }

  async onApplicationBootstrap(): Promise<void> {
    const data = this.settings.file.clusters.map(({ name }) => ({ cluster: name }));
    await this.database.auditCursor.createMany({ data, skipDuplicates: true });
    await this.database.waitingSighting.deleteMany({ where: { NOT: data } });
    this.looking = this.keepLooking();
  }

  async onModuleDestroy(): Promise<void> {
    this.stopping.abort();
    await this.looking;
    await Promise.all(this.running.values());
  }

  private async keepLooking(): Promise<void> {
    while (await this.pause(tick)) await this.look().catch((error: unknown) => this.complain(error));
  }

  private async look(): Promise<void> {
    const sighted = await this.sightings.waitingClusters();
    for (const cluster of this.settings.file.clusters) {
      const { name } = cluster;
      if (this.running.has(name)) continue;
      const done = this.follow(cluster, sighted.has(name)).catch((error: unknown) => this.complain(error, name));
      this.running.set(
        name,
        done.finally(() => this.running.delete(name)),
      );
    }
  }

  private async follow(cluster: ClusterEntry, isSighted: boolean): Promise<void> {
    if (!(isSighted || (await this.commits.hasNews(cluster))) || !(await this.canMask(cluster))) return;
    await this.fewAtOnce(() =>
      Turn.take(this.database, cluster, this.stopping.signal, async (turn) => {
        await this.commits.follow(turn);
        await this.sightings.follow(turn);
      }),
    );
  }

  /** Secret hints are in the Packages' schemas, which are found through the catalog and the cluster's Config. */
  private async canMask({ name }: ClusterEntry): Promise<boolean> {
    const [unscanned, unread] = await Promise.all([
      this.database.catalogSource.count({ where: { finishedAt: null } }),
      this.database.connection.count({ where: { cluster: name, syncedAt: null, failure: null } }),
    ]);
    return unscanned + unread === 0;
  }

  private async complain(error: unknown, cluster?: string): Promise<void> {
    if (this.stopping.signal.aborted) return;
    this.log.warn({ err: error, cluster }, 'Recording outside changes broke off, and will be taken up again');
    await this.pause(pauseAfterFailure);
  }

  private pause(time: number): Promise<boolean> {
    return sleep(time, true, { signal: this.stopping.signal }).catch(() => false);
  }
}
