import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { GitFeeds } from '../clusters/git-feeds.js';
import { type Sighting, Sightings } from '../clusters/sightings.js';
import { Database, type WaitingSighting } from '../database/database.js';
import { CommitFollower } from './commit-follower.js';
import { Explanations, isBySyncer } from './explanations.js';
import { fulfils } from './same-document.js';
import { type Step, stepsAtOnce, Timeline, unknownActor } from './timeline.js';
import type { Turn } from './turn.js';

const fetchWait = 1000;
/** How long a sighting waits for the commit or the delivery that may explain it. */
const patience = 600_000;

/** Records the changes seen in each cluster that no commit and no Change of Slipway's accounts for. */
@Injectable()
export class SightingFollower implements OnModuleInit {
  /** By cluster: the latest fetch of its repository, and the last sighting that came before it. */
  private readonly fetches = new Map<string, { upTo: bigint; done: Promise<boolean> }>();

  constructor(
    private readonly database: Database,
    private readonly sightings: Sightings,
    private readonly feeds: GitFeeds,
    private readonly commits: CommitFollower,
    private readonly timeline: Timeline,
  ) {}

  /** The index waits for its listeners, so sightings are only queued here. */
  onModuleInit(): void {
    this.sightings.listen(async (cluster, seen) => {
      const data = seen.map((each) => ({
        cluster,
        sighting: JSON.stringify({ ...each, key: `${cluster}/${each.key}` }),
      }));
      await this.database.waitingSighting.createMany({ data });
    });
  }

  async waitingClusters(): Promise<Set<string>> {
    const waiting = await this.database.waitingSighting.groupBy({ by: ['cluster'] });
    return new Set(waiting.map(({ cluster }) => cluster));
  }

  async follow(turn: Turn): Promise<void> {
    const { name: cluster } = turn.cluster;
    const upTo = await this.fetchedUpTo(cluster);
    if (upTo === undefined) return;
    await this.commits.follow(turn);

    const where = { cluster, id: { lte: upTo } };
    for (;;) {
      const rows = await this.database.waitingSighting.findMany({ where, orderBy: { id: 'asc' }, take: stepsAtOnce });
      const [oldest] = rows;
      if (!oldest) return;
      if (!turn.cursor.watchedSince) await turn.move({ watchedSince: oldest.receivedAt });
      const sightings = await this.timeline.unrecorded(rows.map(sightingIn));
      const isYoung = Date.now() - oldest.receivedAt.getTime() < patience;
      if (isYoung && (await this.awaitsNews(rows, sightings))) return;
      await this.record(turn, rows, sightings);
    }
  }

  /** Flux may have fetched a commit before Slipway did, so a sighting is judged only after a later fetch. */
  private async fetchedUpTo(cluster: string): Promise<bigint | undefined> {
    const oldest = await this.database.waitingSighting.findFirst({ where: { cluster }, orderBy: { id: 'asc' } });
    if (!oldest) return undefined;
    let fetch = this.fetches.get(cluster);
    if (!fetch || fetch.upTo < oldest.id) {
      const newest = await this.database.waitingSighting.findFirst({ where: { cluster }, orderBy: { id: 'desc' } });
      fetch = { upTo: (newest ?? oldest).id, done: this.feeds.pull(cluster).then(() => true) };
      this.fetches.set(cluster, fetch);
    }
    return (await Promise.race([fetch.done, sleep(fetchWait, false, { ref: false })])) ? fetch.upTo : undefined;
  }

  private async awaitsNews(rows: WaitingSighting[], sightings: Sighting[]): Promise<boolean> {
    const { cluster, receivedAt } = rows.at(-1) as WaitingSighting;
    const applying = { cluster, route: 'apply', state: 'pending', change: { createdAt: { lte: receivedAt } } };
    if ((await this.database.delivery.count({ where: applying })) > 0) return true;
    if (!sightings.some((sighting) => sighting.found !== 'first' && isBySyncer(sighting))) return false;
    const stale = { cluster, source: 'git', failure: { not: null } };
    return (await this.database.connection.count({ where: stale })) > 0;
  }

  private async record(turn: Turn, rows: WaitingSighting[], sightings: Sighting[]): Promise<void> {
    const explanations = await Explanations.load(this.database, turn.cluster.name, sightings);
    const steps = sightings.map((sighting) => stepOf(sighting, explanations.take(sighting)));
    await this.timeline.record(turn, 'api', steps, async (transaction) => {
      const arrived = { id: { in: explanations.arrived } };
      await transaction.documentState.updateMany({ where: arrived, data: { awaited: false } });
      await transaction.waitingSighting.deleteMany({ where: { id: { in: rows.map(({ id }) => id) } } });
    });
  }
}

function sightingIn(row: WaitingSighting): Sighting {
  const sighting = JSON.parse(row.sighting) as Sighting;
  return { ...sighting, time: new Date(sighting.time) };
}

function stepOf(sighting: Sighting, explained: Step['facts'] | undefined): Step {
  const { key, kind, namespace, name, time, before, after, manager, found } = sighting;
  const isNews = !explained && found !== 'first' && !isRespelling(sighting);
  const actor = manager ? { id: manager, name: manager } : unknownActor;
  const message = found === 'watch' ? 'Seen in the cluster' : 'Made in the cluster while Slipway was not watching';
  return {
    key,
    kind,
    namespace,
    name,
    time,
    before: before?.manifest,
    after: after && { text: after.manifest, revision: after.revision },
    unseen: found === 'relist',
    facts: explained ?? { author: manager },
    entry: isNews ? { actor, origin: 'cluster', message } : undefined,
  };
}

/** KuboCD writes a Release back with other spellings of the same values. */
function isRespelling({ before, after }: Sighting): boolean {
  return fulfils(after?.manifest, before?.manifest) && fulfils(before?.manifest, after?.manifest);
}
