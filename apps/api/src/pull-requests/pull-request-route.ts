import { Injectable } from '@nestjs/common';
import { commitRequestOf, gitFailure } from '../changes/commit-route.js';
import { type ChangeHeader, type DeliveryRoute, DeliveryRoutes, type Receipt } from '../changes/delivery-route.js';
import { GitFeeds } from '../clusters/git-feeds.js';
import type { PullRequest } from '../database/database.js';
import { ForgeError } from '../forges/forge.js';
import type { CommitRequest } from '../git/commit.js';
import type { ClusterPlan } from '../plans/cluster-planner.js';
import type { ClusterEntry } from '../settings/schema.js';
import { Follower, shortestWait } from './follower.js';
import { type Host, Hosts } from './hosts.js';
import { type NewProposal, proposalsOf } from './new-proposals.js';
import { PullRequestRecords } from './pull-request-records.js';

/** Delivers by pull request: one for all the clusters of a repository, or a further commit in one that is open. */
@Injectable()
export class PullRequestRoute implements DeliveryRoute {
  constructor(
    private readonly hosts: Hosts,
    private readonly records: PullRequestRecords,
    private readonly follower: Follower,
    private readonly git: GitFeeds,
    routes: DeliveryRoutes,
  ) {
    routes.add('pull-request', this);
  }

  groupOf(cluster: ClusterEntry): Host {
    return this.hosts.of(cluster);
  }

  async deliver(change: ChangeHeader, plans: ClusterPlan[]): Promise<Receipt> {
    const clusters = plans.map(({ cluster }) => cluster);
    const host = this.groupOf(clusters[0] as ClusterEntry);
    const proposals = plans.flatMap((plan) => proposalsOf(change, plan));
    const receipt = await host.inTurn(() => this.propose(host, commitRequestOf(change, plans), proposals));
    if (receipt.state === 'conflict') await Promise.all(clusters.map(({ name }) => this.git.reindex(name)));
    return receipt;
  }

  find(changeId: string, cluster: ClusterEntry): Promise<Receipt | undefined> {
    const host = this.groupOf(cluster);
    return host.inTurn(async () => {
      const pullRequest = await this.records.holding(changeId, cluster.name);
      if (!pullRequest) return undefined;
      // The branch is gone if the pull request was merged while Slipway was down.
      const commit =
        (await host.repository.findChange(changeId, pullRequest.branch)) ??
        (await host.repository.findChange(changeId));
      return commit === undefined ? undefined : this.publish(host, pullRequest, changeId, commit);
    });
  }

  private async propose(host: Host, request: CommitRequest, proposals: NewProposal[]): Promise<Receipt> {
    const { changeId } = request;
    let branch = branchFor(changeId, proposals);
    try {
      // Either way the forge is asked first, so that one that is down or refuses the token fails with nothing pushed.
      const open = await this.records.covering(proposals);
      if (open && (await this.follower.check(host, open)) === 'open') branch = open.branch;
      else await host.forge.find(branch);
    } catch (error) {
      if (error instanceof ForgeError) return { state: 'failed', cause: error.message };
      throw error;
    }

    const pullRequest = await this.records.add(branch, proposals);
    const pushed = await host.repository
      .propose(branch, request)
      .then(({ commit }): Receipt => ({ state: commit ? 'proposed' : 'delivered', commit }), gitFailure);
    if (pushed.state === 'pending') return pushed;
    if (!pushed.commit) return this.records.withdraw(branch, changeId).then(() => pushed);
    if (pullRequest.number === null || (await this.follower.tryCheck(host, pullRequest)) === 'open') {
      return this.publish(host, pullRequest, changeId, pushed.commit);
    }

    // It was merged or closed during the push, with or without this commit.
    const merged = await host.repository.findChange(changeId);
    await this.records.withdraw(branch, changeId);
    return merged
      ? { state: 'delivered', commit: merged, pullRequest: pullRequest.url ?? undefined }
      : this.propose(host, request, proposals);
  }

  /** Gets a pushed commit into a pull request on the forge. Doing it again changes nothing. */
  private async publish(host: Host, pullRequest: PullRequest, changeId: string, commit: string): Promise<Receipt> {
    const { branch, url } = pullRequest;
    await this.records.confirm(branch, changeId);
    if (url) {
      await this.follower.tryCheck(host, { ...pullRequest, described: false, activeAt: new Date() });
      return { state: 'proposed', commit, pullRequest: url };
    }
    try {
      const link =
        (await host.forge.find(branch)) ?? (await host.forge.open(branch, await this.records.textOf(branch)));
      const checkAfter = new Date(Date.now() + shortestWait);
      await this.records.update(branch, { ...link, state: 'open', described: true, checkAfter });
      return { state: 'proposed', commit, pullRequest: link.url };
    } catch (error) {
      if (!(error instanceof ForgeError)) throw error;
      // With no clear refusal it may have been opened, and recovery comes back here.
      if (!error.isRefusal) return { state: 'pending', cause: error.message };
      await host.repository.deleteBranch(branch);
      await this.records.withdraw(branch, changeId);
      return { state: 'failed', cause: error.message };
    }
  }
}

/** The clusters' names keep it apart from the branch of the same Change for another base branch. */
function branchFor(changeId: string, [first]: NewProposal[]): string {
  const subject = `${first?.cluster}-${first?.name}`.replace(/[^\w-]+/g, '-').slice(0, 80);
  return `slipway/${subject}-${changeId.slice(0, 8)}`;
}
