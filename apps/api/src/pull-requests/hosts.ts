import { Injectable } from '@nestjs/common';
import pLimit, { type LimitFunction } from 'p-limit';
import { gitOf } from '../changes/commit-route.js';
import { GitFeeds } from '../clusters/git-feeds.js';
import { forgeFor } from '../forges/forge-for.js';
import type { Forge } from '../forges/forge.js';
import type { GitRepository } from '../git/repository.js';
import type { ClusterEntry } from '../settings/schema.js';

export interface Host {
  repository: GitRepository;
  forge: Forge;
  /** Two edits at once must not open two pull requests, and GitHub asks for writes one after another. */
  inTurn: LimitFunction;
  following: LimitFunction;
}

/** The forge behind each repository. */
@Injectable()
export class Hosts {
  private readonly hosts = new Map<GitRepository, Host>();

  constructor(private readonly git: GitFeeds) {}

  of(cluster: ClusterEntry): Host {
    const repository = this.git.repositories.open(gitOf(cluster));
    const host = this.hosts.get(repository) ?? {
      repository,
      forge: forgeFor(gitOf(cluster)),
      inTurn: pLimit(1),
      following: pLimit(1),
    };
    this.hosts.set(repository, host);
    return host;
  }
}
