import { Injectable } from '@nestjs/common';
import { EditConflict, EditRefused } from '@slipway/kubocd/gitops';
import { GitFeeds } from '../clusters/git-feeds.js';
import type { CommitRequest } from '../git/commit.js';
import { GitError } from '../git/git-error.js';
import type { GitSettings } from '../git/git.settings.js';
import type { GitRepository } from '../git/repository.js';
import type { ClusterPlan } from '../plans/cluster-planner.js';
import { gitEditOf } from '../plans/route-checks.js';
import type { ClusterEntry } from '../settings/schema.js';
import { type ChangeHeader, type DeliveryRoute, DeliveryRoutes, type Receipt } from './delivery-route.js';

/** Commits to the cluster's branch: one commit for all the clusters of a repository. */
@Injectable()
export class CommitRoute implements DeliveryRoute {
  constructor(
    private readonly git: GitFeeds,
    routes: DeliveryRoutes,
  ) {
    routes.add('commit', this);
  }

  groupOf(cluster: ClusterEntry): GitRepository {
    return this.git.repositories.open(gitOf(cluster));
  }

  async deliver(change: ChangeHeader, plans: ClusterPlan[]): Promise<Receipt> {
    const clusters = plans.map(({ cluster }) => cluster);
    try {
      const { commit } = await this.groupOf(clusters[0] as ClusterEntry).commit(commitRequestOf(change, plans));
      return { state: 'delivered', commit };
    } catch (error) {
      const receipt = gitFailure(error);
      const mayPropose = clusters.every(({ delivery }) => delivery.includes('pull-request'));
      return mayPropose && error instanceof GitError && error.reason === 'refused'
        ? { ...receipt, offer: 'pull-request' }
        : receipt;
    } finally {
      // The answer waits for this, so that the next list shows the commit or what it conflicted with.
      await Promise.all(clusters.map(({ name }) => this.git.reindex(name)));
    }
  }

  async find(changeId: string, cluster: ClusterEntry): Promise<Receipt | undefined> {
    const commit = await this.groupOf(cluster).findChange(changeId);
    return commit ? { state: 'delivered', commit } : undefined;
  }
}

export function gitOf({ name, git }: ClusterEntry): GitSettings {
  if (!git) throw new Error(`Cluster ${name} has no Git location`);
  return git;
}

export function commitRequestOf({ id, message, actor }: ChangeHeader, plans: ClusterPlan[]): CommitRequest {
  return {
    changeId: id,
    message,
    author: { name: actor.name, email: actor.email ?? `${actor.id}@slipway.invalid` },
    clusters: plans.map(({ cluster, drafts }) => ({ layout: gitOf(cluster), edits: drafts.flatMap(gitEditOf) })),
  };
}

export function gitFailure(error: unknown): Receipt {
  if (error instanceof GitError)
    return { state: error.reason === 'unclear' ? 'pending' : 'failed', cause: error.message };
  if (error instanceof EditRefused) return { state: 'failed', cause: error.message };
  if (error instanceof EditConflict) return { state: 'conflict', cause: error.message };
  throw error;
}
