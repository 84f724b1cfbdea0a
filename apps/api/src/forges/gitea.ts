import { ForgeError, type PullRequestLink } from './forge.js';
import { GitHub, pullSchema } from './github.js';

/** Gitea and Forgejo follow GitHub's API, except in paging and in looking a pull request up by its branch. */
export class Gitea extends GitHub {
  protected override readonly pageSize = 'limit=50';

  override async find(branch: string): Promise<PullRequestLink | undefined> {
    const path = `/pulls/${encodeURIComponent(this.target.branch)}/${encodeURIComponent(branch)}`;
    try {
      return await this.client.call('GET', path, pullSchema);
    } catch (error) {
      if (error instanceof ForgeError && error.status === 404) return undefined;
      throw error;
    }
  }
}
