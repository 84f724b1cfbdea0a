import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { GitFeeds } from '../clusters/git-feeds.js';
import { Database, type PullRequest, storable } from '../database/database.js';
import { ForgeError, type PullRequestState } from '../forges/forge.js';
import { LOG, type Log } from '../log.js';
import { Settings } from '../settings/settings.js';
import { type Host, Hosts } from './hosts.js';
import { PullRequestRecords } from './pull-request-records.js';

const second = 1000;
const tick = 2 * second;
export const shortestWait = 5 * second;
const longestWait = { open: 300 * second, closed: 3600 * second };
/** A closed pull request may be reopened and merged, so it is followed for this long. */
const reopeningTime = 14 * 24 * 3600 * second;

/** Forges limit the rate of calls, so a pull request is asked about less often the longer it has been quiet. */
function nextCheck(state: string, activeAt: Date): Date | null {
  const quiet = Date.now() - activeAt.getTime();
  if (state === 'merged' || (state === 'closed' && quiet > reopeningTime)) return null;
  const longest = state === 'closed' ? longestWait.closed : longestWait.open;
  return new Date(Date.now() + Math.min(Math.max(quiet / 10, shortestWait), longest));
}

/** Follows each pull request to merged or closed, and keeps its description current. */
@Injectable()
export class Follower implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly stopping = new AbortController();
  /** By branch. A slow forge holds up only its own. */
  private readonly checking = new Set<string>();

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly git: GitFeeds,
    private readonly hosts: Hosts,
    private readonly records: PullRequestRecords,
    @Inject(LOG) private readonly log: Log,
  ) {}

  onApplicationBootstrap(): void {
    if (this.settings.file.clusters.some(proposes)) void this.keepFollowing();
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  /** Asks the forge, and records any news. The caller holds the host's turn. */
  async check(host: Host, pullRequest: PullRequest): Promise<PullRequestState['state']> {
    const { branch, number, described } = pullRequest;
    const news = await host.forge.state(number ?? 0);
    const isNews = news.state !== pullRequest.state;
    if (isNews && news.state === 'merged') await this.pullClustersOf(branch);
    if (isNews) await this.records.enter(pullRequest, news);
    if (news.state === 'open' && !described) await host.forge.update(number ?? 0, await this.records.textOf(branch));
    const checkAfter = nextCheck(news.state, isNews ? new Date() : pullRequest.activeAt);
    await this.records.update(branch, { checkAfter, failure: null, described: described || news.state === 'open' });
    if (isNews && news.state === 'merged') await host.repository.deleteBranch(branch);
    return news.state;
  }

  /** As `check`, but a forge that does not answer is noted and tried again later. */
  async tryCheck(host: Host, pullRequest: PullRequest): Promise<string> {
    try {
      return await this.check(host, pullRequest);
    } catch (error) {
      if (!(error instanceof ForgeError)) throw error;
      const { branch, state, activeAt } = pullRequest;
      await this.records.update(branch, { checkAfter: nextCheck(state, activeAt), failure: storable(error.message) });
      return state;
    }
  }

  /** The Release's page shows the merged text by the time that it stops showing the pull request. */
  private async pullClustersOf(branch: string): Promise<void> {
    const clusters = await this.database.proposal.groupBy({ by: ['cluster'], where: { branch } });
    await Promise.all(clusters.map(({ cluster }) => this.git.pull(cluster)));
  }

  private async keepFollowing(): Promise<void> {
    const { signal } = this.stopping;
    const complain = (error: unknown): void => {
      if (!signal.aborted) this.log.warn({ err: error }, 'Following a pull request failed');
    };
    while (await sleep(tick, true, { signal }).catch(() => false)) {
      const where = { checkAfter: { lte: new Date() }, branch: { notIn: [...this.checking] } };
      const due = await this.database.pullRequest.findMany({ where }).catch(complain);
      for (const { branch, cluster } of due ?? []) {
        this.checking.add(branch);
        void this.follow(branch, cluster)
          .catch(complain)
          .finally(() => this.checking.delete(branch));
      }
    }
  }

  private async follow(branch: string, clusterName: string): Promise<void> {
    const cluster = this.settings.cluster(clusterName);
    if (!cluster || !proposes(cluster)) return;
    const host = this.hosts.of(cluster);
    // Queued one at a time, so that a user's Change never waits behind all the checks that are due.
    await host.following(() =>
      host.inTurn(async () => {
        if (this.stopping.signal.aborted) return;
        await this.tryCheck(host, await this.database.pullRequest.findUniqueOrThrow({ where: { branch } }));
      }),
    );
  }
}

function proposes({ delivery, breakGlass }: { delivery: string[]; breakGlass: string[] }): boolean {
  return [...delivery, ...breakGlass].includes('pull-request');
}
