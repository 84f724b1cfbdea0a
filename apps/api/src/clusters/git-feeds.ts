import { setMaxListeners } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable } from '@nestjs/common';
import type { GitopsTree } from '@slipway/kubocd/gitops';
import type { GitSettings } from '../git/git.settings.js';
import { GitRepositories } from '../git/repositories.js';
import { LOG, type Log } from '../log.js';
import { Settings } from '../settings/settings.js';
import { ClusterIndex, type Feed } from './cluster-index.js';
import { coalesce } from './coalesce.js';
import { fromGit, type IndexedDocument } from './documents.js';

const pollInterval = 10_000;
const pageSize = 500;

function* pagesOf({ documents }: GitopsTree): Iterable<IndexedDocument[]> {
  for (let start = 0; start < documents.length; start += pageSize) {
    yield documents.slice(start, start + pageSize).map(fromGit);
  }
}

/** Keeps the index current with each cluster's Git location. */
@Injectable()
export class GitFeeds {
  readonly repositories: GitRepositories;
  private readonly feeds = new Map<string, { pull(): Promise<void>; index(): Promise<unknown> }>();
  private readonly stopping = new AbortController();
  private polling: Promise<void>[] = [];

  constructor(
    private readonly index: ClusterIndex,
    @Inject(LOG) private readonly log: Log,
    settings: Settings,
  ) {
    setMaxListeners(0, this.stopping.signal);
    this.repositories = new GitRepositories(join(settings.environment.dataDir, 'git'));
    for (const { name, git } of settings.file.clusters) if (git) this.add({ cluster: name, source: 'git' }, git);
  }

  /** Resolves once each repository has been tried. */
  async start(): Promise<void> {
    const first = [...this.feeds.keys()].map((cluster) => ({ cluster, done: this.pull(cluster) }));
    const { signal } = this.stopping;
    this.polling = first.map(async ({ cluster, done }) => {
      await done;
      while (await sleep(pollInterval, true, { signal }).catch(() => false)) await this.pull(cluster);
    });
    await Promise.all(first.map(({ done }) => done));
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await Promise.all([this.repositories.close(), ...this.polling]);
  }

  /** Fetches and indexes. It never fails: a failure marks the cluster's Git connection stale. */
  async pull(cluster: string): Promise<void> {
    await this.feeds.get(cluster)?.pull().catch(this.logFailure);
  }

  /** Indexes what the local copy holds, as after a push. If that fails, the next pull makes up for it. */
  async reindex(cluster: string): Promise<void> {
    await this.feeds.get(cluster)?.index().catch(this.logFailure);
  }

  private readonly logFailure = (error: unknown): void => this.log.error({ err: error }, 'Indexing Git failed');

  async tree(git: GitSettings): Promise<GitopsTree> {
    return (await this.repositories.open(git).read(git)).tree;
  }

  private add(feed: Feed, git: GitSettings): void {
    let indexed: GitopsTree | undefined;
    const index = coalesce(async () => {
      const tree = await this.tree(git);
      const changes = indexed && tree.changesSince(indexed);
      // If this write fails midway, the next one compares everything.
      indexed = undefined;
      if (changes) {
        const removed = changes.filter(({ after }) => !after);
        await this.index.write(
          feed,
          changes.flatMap(({ after }) => (after ? fromGit(after) : [])),
          removed,
        );
      } else {
        await this.index.replace(feed, pagesOf(tree));
      }
      indexed = tree;
      return tree;
    });
    const pull = coalesce(async () => {
      try {
        await this.repositories.open(git).fetch();
        const { problems } = await index();
        await this.index.reportCurrent(feed, problems);
      } catch (error) {
        if (!this.stopping.signal.aborted) await this.index.reportStale(feed, (error as Error).message);
      }
    });
    this.feeds.set(feed.cluster, { pull, index });
  }
}
