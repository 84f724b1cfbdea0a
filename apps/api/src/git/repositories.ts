import { createHash } from 'node:crypto';
import { join } from 'node:path';
import type { GitSettings } from './git.settings.js';
import { GitRepository } from './repository.js';

/** Clusters with the same URL and branch share one repository, and so one cache and one queue of commits. */
export class GitRepositories {
  private readonly repositories = new Map<string, GitRepository>();

  constructor(private readonly cacheFolder: string) {}

  open(settings: GitSettings): GitRepository {
    const key = createHash('sha256').update(`${settings.url}\0${settings.branch}`).digest('hex').slice(0, 16);
    const repository = this.repositories.get(key) ?? new GitRepository(settings, join(this.cacheFolder, `${key}.git`));
    this.repositories.set(key, repository);
    repository.share(settings);
    return repository;
  }

  async close(): Promise<void> {
    await Promise.all(Array.from(this.repositories.values(), (repository) => repository.close()));
  }
}
