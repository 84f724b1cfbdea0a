import { z } from 'zod';
import type { ForgeClient } from './forge-client.js';
import { type Forge, linkSchema, type PullRequestLink, type PullRequestState, type PullRequestText } from './forge.js';

const userSchema = z.object({ username: z.string() });

const requestSchema = z
  .object({ iid: z.int(), web_url: linkSchema })
  .transform(({ iid, web_url }): PullRequestLink => ({ number: iid, url: web_url }));

const stateSchema = z.object({
  state: z.string(),
  merge_user: userSchema.nullish(),
  merge_commit_sha: z.string().nullish(),
  squash_commit_sha: z.string().nullish(),
  sha: z.string().nullish(),
});

const approvalsSchema = z.object({ approved_by: z.array(z.object({ user: userSchema })) });

export class GitLab implements Forge {
  constructor(
    private readonly client: ForgeClient,
    private readonly target: { branch: string },
  ) {}

  open(branch: string, text: PullRequestText): Promise<PullRequestLink> {
    const branches = { source_branch: branch, target_branch: this.target.branch, remove_source_branch: true };
    return this.client.call('POST', '/merge_requests', requestSchema, { ...branches, ...text });
  }

  async find(branch: string): Promise<PullRequestLink | undefined> {
    const query = new URLSearchParams({ source_branch: branch, target_branch: this.target.branch, state: 'all' });
    return (await this.client.call('GET', `/merge_requests?${query.toString()}`, z.array(requestSchema)))[0];
  }

  async update(number: number, text: PullRequestText): Promise<void> {
    await this.client.call('PUT', `/merge_requests/${number}`, requestSchema, text);
  }

  async state(number: number): Promise<PullRequestState> {
    const request = await this.client.call('GET', `/merge_requests/${number}`, stateSchema);
    // `locked` is the moment of merging, which may still fail.
    if (request.state !== 'merged') return { state: request.state === 'closed' ? 'closed' : 'open' };
    const { approved_by } = await this.client.call('GET', `/merge_requests/${number}/approvals`, approvalsSchema);
    return {
      state: 'merged',
      approvedBy: approved_by.map(({ user }) => user.username),
      mergedBy: request.merge_user?.username,
      // A fast-forward merge makes no commit of its own.
      mergeCommit: request.merge_commit_sha ?? request.squash_commit_sha ?? request.sha ?? undefined,
    };
  }
}
