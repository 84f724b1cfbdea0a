import { Injectable } from '@nestjs/common';
import { type AuditEvent, AuditTrail } from '../audit/audit-trail.js';
import { Database, type Proposal, type PullRequest } from '../database/database.js';
import type { PullRequestState, PullRequestText } from '../forges/forge.js';
import { groupBy } from '../group-by.js';
import { describePullRequest } from './description.js';
import type { NewProposal } from './new-proposals.js';
import { summaryOf } from './summary.js';

function documentOf({ cluster, kind, namespace, name, scope }: NewProposal): string {
  // Two teams may propose the same name in a shared namespace, and neither may touch the other's pull request.
  return [cluster, kind, namespace, name, scope].join('/');
}

/** Pull requests and their proposals in the database. */
@Injectable()
export class PullRequestRecords {
  constructor(
    private readonly database: Database,
    private readonly audit: AuditTrail,
  ) {}

  /** The open pull request that already has every one of these documents. A wider Change gets one of its own. */
  async covering(proposals: NewProposal[]): Promise<PullRequest | undefined> {
    const [{ cluster, kind, namespace, name }] = proposals as [NewProposal];
    const candidates = await this.database.pullRequest.findMany({
      where: { state: 'open', proposals: { some: { cluster, kind, namespace, name, standing: 'current' } } },
      include: { proposals: { where: { standing: 'current' } } },
      orderBy: { activeAt: 'desc' },
    });
    return candidates.find((candidate) => {
      const documents = new Set(candidate.proposals.map(documentOf));
      return proposals.every((proposal) => documents.has(documentOf(proposal)));
    });
  }

  async holding(changeId: string, cluster: string): Promise<PullRequest | null> {
    return this.database.pullRequest.findFirst({ where: { proposals: { some: { changeId, cluster } } } });
  }

  async add(branch: string, proposals: NewProposal[]): Promise<PullRequest> {
    const nested = { proposals: { createMany: { data: proposals } } };
    const create = { branch, cluster: proposals[0]?.cluster ?? '', ...nested };
    return this.database.pullRequest.upsert({ where: { branch }, create, update: nested });
  }

  /** For a Change that did not get into the pull request. */
  async withdraw(branch: string, changeId: string): Promise<void> {
    await this.database.proposal.deleteMany({ where: { branch, changeId } });
    await this.database.pullRequest.deleteMany({ where: { branch, state: 'opening' } });
  }

  /** For a Change whose commit is on the branch. A later Change may have got there before this news. */
  async confirm(branch: string, changeId: string): Promise<void> {
    await this.database.$transaction(async (transaction) => {
      const where = { branch, OR: [{ changeId }, { standing: 'current' }] };
      const proposals = await transaction.proposal.findMany({ where, orderBy: { id: 'desc' } });
      const latest = [...groupBy(proposals, documentOf).values()].flatMap(([first]) => first?.id ?? []);
      await transaction.proposal.updateMany({ where, data: { standing: 'replaced' } });
      await transaction.proposal.updateMany({ where: { id: { in: latest } }, data: { standing: 'current' } });
      await transaction.pullRequest.update({ where: { branch }, data: { described: false, activeAt: new Date() } });
    });
  }

  async textOf(branch: string): Promise<PullRequestText> {
    const proposals = await this.confirmed(branch);
    const changes = [...groupBy(proposals, ({ changeId }) => changeId).values()].flatMap(([first]) => first ?? []);
    const current = proposals.filter(({ standing }) => standing === 'current');
    return describePullRequest(changes.map(summaryOf), current.map(summaryOf));
  }

  async update(branch: string, data: Partial<PullRequest>): Promise<PullRequest> {
    return this.database.pullRequest.update({ where: { branch }, data });
  }

  /** Records a merge, a closing or a reopening, with its audit entries and the outcome of its Changes. */
  async enter(pullRequest: PullRequest, news: PullRequestState): Promise<void> {
    const { branch, state, url } = pullRequest;
    const proposals = await this.confirmed(branch);
    const { delivery, ...event } = meaningOf(pullRequest, news);
    const events = proposals
      .filter(({ standing }) => standing === 'current')
      .map((proposal): AuditEvent => ({
        ...summaryOf(proposal).entry,
        ...event,
        changeId: proposal.changeId,
        pullRequest: url ?? undefined,
      }));

    await this.database.$transaction(async (transaction) => {
      const data = { state: news.state, activeAt: new Date() };
      // Another replica may have heard the same news.
      if ((await transaction.pullRequest.updateMany({ where: { branch, state }, data })).count === 0) return;
      await transaction.delivery.updateMany({
        where: { changeId: { in: proposals.map(({ changeId }) => changeId) }, pullRequest: url },
        data: { state: delivery, commit: event.commit, cause: event.cause ?? null },
      });
      await this.audit.record(events, transaction);
    });
  }

  private confirmed(branch: string): Promise<Proposal[]> {
    return this.database.proposal.findMany({ where: { branch, standing: { not: 'pushing' } }, orderBy: { id: 'asc' } });
  }
}

type Meaning = Pick<AuditEvent, 'actor' | 'action' | 'message' | 'outcome' | 'commit' | 'cause'> & { delivery: string };

function meaningOf({ number, url }: PullRequest, news: PullRequestState): Meaning {
  const { host } = new URL(url ?? '');
  const actor = { id: host, name: host };
  const subject = `Pull request #${number}`;
  if (news.state === 'merged') {
    const { mergedBy, approvedBy, mergeCommit } = news;
    const approval = approvedBy.length > 0 ? `approved by ${approvedBy.join(', ')}` : 'with no approval';
    return {
      actor: mergedBy ? { id: `${mergedBy}@${host}`, name: mergedBy } : actor,
      action: 'merge',
      message: `${subject} was merged${mergedBy ? ` by ${mergedBy}` : ''}, ${approval}.`,
      commit: mergeCommit,
      delivery: 'delivered',
    };
  }
  if (news.state === 'open')
    return { actor, action: 'reopen', outcome: 'proposed', message: `${subject} was reopened.`, delivery: 'proposed' };
  const cause = `${subject} was closed without being merged.`;
  return { actor, action: 'close', outcome: 'refused', message: cause, cause, delivery: 'failed' };
}
