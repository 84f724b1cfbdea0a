import { z } from 'zod';
import type { ForgeClient } from './forge-client.js';
import { type Forge, linkSchema, type PullRequestLink, type PullRequestState, type PullRequestText } from './forge.js';

const userSchema = z.object({ login: z.string() }).nullish();

export const pullSchema = z
  .object({ number: z.int(), html_url: linkSchema })
  .transform(({ number, html_url }): PullRequestLink => ({ number, url: html_url }));

const stateSchema = z.object({
  state: z.enum(['open', 'closed']),
  merged: z.boolean(),
  merged_by: userSchema,
  merge_commit_sha: z.string().nullish(),
});

const reviewsSchema = z.array(z.object({ user: userSchema, state: z.string(), dismissed: z.boolean().optional() }));

/** A comment, or a request for another look, leaves a reviewer's verdict as it was. */
const VERDICTS = ['APPROVED', 'CHANGES_REQUESTED', 'REQUEST_CHANGES', 'DISMISSED'];
const MAX_REVIEW_PAGES = 50;

export class GitHub implements Forge {
  protected readonly pageSize: string = 'per_page=100';

  constructor(
    protected readonly client: ForgeClient,
    protected readonly target: { repository: string; branch: string },
  ) {}

  open(branch: string, { title, description }: PullRequestText): Promise<PullRequestLink> {
    return this.client.call('POST', '/pulls', pullSchema, {
      head: branch,
      base: this.target.branch,
      title,
      body: description,
    });
  }

  async find(branch: string): Promise<PullRequestLink | undefined> {
    // Without the owner before it, GitHub ignores the filter and lists every pull request.
    const [owner] = this.target.repository.split('/');
    const query = new URLSearchParams({ head: `${owner}:${branch}`, base: this.target.branch, state: 'all' });
    return (await this.client.call('GET', `/pulls?${query.toString()}`, z.array(pullSchema)))[0];
  }

  async update(number: number, { title, description }: PullRequestText): Promise<void> {
    await this.client.call('PATCH', `/pulls/${number}`, pullSchema, { title, body: description });
  }

  async state(number: number): Promise<PullRequestState> {
    const pull = await this.client.call('GET', `/pulls/${number}`, stateSchema);
    if (!pull.merged) return { state: pull.state };
    const approvedBy = await this.approvers(number);
    return {
      state: 'merged',
      approvedBy,
      mergedBy: pull.merged_by?.login,
      mergeCommit: pull.merge_commit_sha ?? undefined,
    };
  }

  /** Reviews come oldest first, and each person's last verdict counts. */
  private async approvers(number: number): Promise<string[]> {
    const approves = new Map<string, boolean>();
    for (let page = 1; page <= MAX_REVIEW_PAGES; page++) {
      const reviews = await this.client.call(
        'GET',
        `/pulls/${number}/reviews?${this.pageSize}&page=${page}`,
        reviewsSchema,
      );
      if (reviews.length === 0) break;
      for (const { user, state, dismissed } of reviews) {
        if (user && VERDICTS.includes(state)) approves.set(user.login, state === 'APPROVED' && !dismissed);
      }
    }
    return [...approves].filter(([, approved]) => approved).map(([login]) => login);
  }
}
