import { Injectable } from '@nestjs/common';
import type { Page, Proposal, ProposalQuery, ProposedText } from '@slipway/contracts';
import type { DocumentKind } from '@slipway/kubocd/gitops';
import { subjectOf } from '@slipway/kubocd/plan';
import { z } from 'zod';
import type { Caller } from '../auth/caller.js';
import { gitOf } from '../changes/commit-route.js';
import { Database } from '../database/database.js';
import { GitError } from '../git/git-error.js';
import { readCursor, toPage } from '../http/paging.js';
import { Problem } from '../http/problem.js';
import { Masker } from '../plans/masker.js';
import { Settings } from '../settings/settings.js';
import { shortestWait } from './follower.js';
import { Hosts } from './hosts.js';
import { summaryOf } from './summary.js';

@Injectable()
export class PullRequests {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly hosts: Hosts,
    private readonly masker: Masker,
  ) {}

  /** Newest first. */
  async list(caller: Caller, { limit, cursor, state, ...equal }: ProposalQuery): Promise<Page<Proposal>> {
    const below = readCursor(cursor, z.string().regex(/^\d{1,18}$/));
    const rows = await this.database.proposal.findMany({
      where: {
        ...equal,
        ...caller.visible('scope'),
        standing: 'current',
        pullRequest: { state },
        id: below ? { lt: BigInt(below) } : undefined,
      },
      include: { pullRequest: true },
      orderBy: { id: 'desc' },
      take: limit + 1,
    });
    if (equal.name && state === 'open') await this.checkSoon(rows.map(({ branch }) => branch));
    const items = rows.map((row): Proposal => {
      const { cluster, kind, namespace, name, pullRequest } = row;
      const { action, actor, message, before = null, after = null } = summaryOf(row).entry;
      const link = { number: pullRequest.number ?? 0, url: pullRequest.url ?? '', state, failure: pullRequest.failure };
      const edit = { action, author: actor.name, message, time: row.time.toISOString(), before, after };
      return { id: String(row.id), ...link, cluster, kind, namespace, name, ...edit };
    });
    return toPage(await this.masker.maskAgain(items, ['before', 'after']), limit, ({ id }) => id);
  }

  /** The text that a further edit starts from, with reviewers' own commits. It is not masked, so it takes the right to edit. */
  async text(caller: Caller, id: string): Promise<ProposedText> {
    const missing = Problem.notFound(`Proposal ${id}`);
    const row = await this.database.proposal.findFirst({ where: { id: BigInt(id), pullRequest: { state: 'open' } } });
    const cluster = row && this.settings.cluster(row.cluster);
    const role = row?.kind === 'Release' ? 'developer' : 'platform';
    if (!cluster || !caller.can(role, cluster.name, row.scope)) throw missing;

    const tree = await this.hosts
      .of(cluster)
      .repository.readBranch(row.branch, gitOf(cluster))
      .catch((error: unknown) => {
        throw error instanceof GitError ? new Problem(502, error.message) : error;
      });
    if (!tree) throw missing;
    const manifest = tree.find({ ...row, kind: row.kind as DocumentKind })?.text ?? null;
    // A reviewer may have moved it to another target namespace.
    const target = manifest && subjectOf(manifest, row.namespace)?.targetNamespace;
    if (target && !caller.can(role, cluster.name, target)) throw missing;
    return { manifest };
  }

  /** Someone is looking at these, so they should not wait out a long interval. */
  private async checkSoon(branches: string[]): Promise<void> {
    if (branches.length === 0) return;
    const checkAfter = new Date(Date.now() + shortestWait);
    await this.database.pullRequest.updateMany({
      where: { branch: { in: branches }, checkAfter: { gt: checkAfter } },
      data: { checkAfter },
    });
  }
}
