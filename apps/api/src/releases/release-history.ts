import { Injectable } from '@nestjs/common';
import type { ObjectPath, Page, PageQuery, ReleaseRevision } from '@slipway/contracts';
import { subjectOf } from '@slipway/kubocd/plan';
import type { Caller } from '../auth/caller.js';
import { ClusterViews } from '../clusters/cluster-views.js';
import { GitFeeds } from '../clusters/git-feeds.js';
import { maskedRevision } from '../clusters/masked-revision.js';
import { Database } from '../database/database.js';
import type { GitSettings } from '../git/git.settings.js';
import { pageFrom } from '../http/paging.js';
import { Masker } from '../plans/masker.js';
import { Settings } from '../settings/settings.js';
import { Releases } from './releases.js';

const maxRevisions = 1000;

/** What a Release has been, newest first: from Git where it is kept there, and otherwise as seen in its cluster. */
@Injectable()
export class ReleaseHistory {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly releases: Releases,
    private readonly views: ClusterViews,
    private readonly git: GitFeeds,
    private readonly masker: Masker,
  ) {}

  async list(caller: Caller, path: ObjectPath, query: PageQuery): Promise<Page<ReleaseRevision>> {
    const { inGit } = await this.releases.visible(caller, path);
    const cluster = this.views.cluster(caller, path.cluster);
    const all = inGit && cluster.git ? await this.fromGit(cluster.git, path) : await this.fromCluster(path);

    // An earlier revision may have targeted another team's namespace.
    const may = (role: 'viewer' | 'developer', { manifest }: ReleaseRevision): boolean =>
      caller.can(role, path.cluster, targetOf(manifest, path.namespace) ?? path.namespace);
    const shown = all.filter((revision) => revision.manifest === null || may('viewer', revision));
    const page = pageFrom(shown, query, ({ commit, time }) => commit ?? time);
    const hidden = page.items.filter((revision) => revision.manifest !== null && !may('developer', revision));
    const masked = await this.masker.mask(
      cluster,
      hidden.map(({ manifest }) => manifest ?? ''),
    );
    for (const [at, entry] of hidden.entries()) {
      entry.manifest = masked[at] ?? null;
      entry.revision &&= maskedRevision(this.settings, cluster.name, entry.revision);
    }
    return page;
  }

  private async fromGit(git: GitSettings, { namespace, name }: ObjectPath): Promise<ReleaseRevision[]> {
    const commits = await this.git.repositories
      .open(git)
      .history(git, { kind: 'Release', namespace, name }, maxRevisions);
    return commits.map(({ commit, author, time, message, documents: [document] }) => ({
      revision: document?.after?.revision ?? null,
      manifest: document?.after?.text ?? null,
      time: time.toISOString(),
      author: author.name,
      message,
      commit,
    }));
  }

  private async fromCluster(path: ObjectPath): Promise<ReleaseRevision[]> {
    const seen = await this.database.seenRevision.findMany({
      where: path,
      orderBy: { id: 'desc' },
      take: maxRevisions,
    });
    const entries = await this.database.auditEntry.findMany({
      where: { ...path, changeId: { in: seen.flatMap(({ changeId }) => changeId ?? []) } },
      select: { changeId: true, actorName: true, message: true },
    });
    return seen.map(({ revision, manifest, seenAt, manager, changeId }) => {
      const entry = entries.find((each) => each.changeId === changeId);
      return {
        revision,
        manifest,
        time: seenAt.toISOString(),
        author: entry?.actorName ?? manager,
        message: entry?.message ?? null,
        commit: null,
      };
    });
  }
}

function targetOf(manifest: string | null, namespace: string): string | undefined {
  return subjectOf(manifest ?? '', namespace)?.targetNamespace;
}
