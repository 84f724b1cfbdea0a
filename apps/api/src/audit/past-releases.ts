import { Injectable } from '@nestjs/common';
import type * as api from '@slipway/contracts';
import { text } from '@slipway/contracts/text';
import { z } from 'zod';
import type { Caller } from '../auth/caller.js';
import { ClusterViews } from '../clusters/cluster-views.js';
import { named } from '../clusters/where.js';
import { Database, type DocumentState, type Prisma } from '../database/database.js';
import { readCursor, toPage } from '../http/paging.js';
import { Problem } from '../http/problem.js';
import { Masker } from '../plans/masker.js';
import type { ClusterEntry } from '../settings/schema.js';

type Where = Prisma.DocumentStateWhereInput;

const cursorKey = z.tuple([text(1000), text(1000)]);

/** What ran on a cluster at a given time: what was seen there, or else what Git asked for. */
@Injectable()
export class PastReleases {
  constructor(
    private readonly database: Database,
    private readonly views: ClusterViews,
    private readonly masker: Masker,
  ) {}

  async list(caller: Caller, query: api.PastQuery): Promise<api.Page<api.PastRelease>> {
    const { items, next } = await this.page(caller, query);
    return { items: items.map(({ manifest: _manifest, ...release }) => release), next };
  }

  async listInFull(caller: Caller, query: api.PastQuery): Promise<api.Page<api.PastReleaseDetail>> {
    const { items, next } = await this.page(caller, query);
    return { items: await this.masker.maskAgain(items, ['manifest']), next };
  }

  async manifest(caller: Caller, id: string): Promise<Pick<api.PastReleaseDetail, 'manifest'>> {
    const where = { id: BigInt(id), kind: 'Release', ...caller.visible('scope') };
    const [state] = await this.masker.maskAgain(await this.database.documentState.findMany({ where }), ['manifest']);
    if (!state?.manifest) throw Problem.notFound(`Past Release ${id}`);
    return { manifest: state.manifest };
  }

  private async page(caller: Caller, query: api.PastQuery): Promise<api.Page<api.PastReleaseDetail>> {
    const { limit, namespace, name } = query;
    const cluster = this.views.cluster(caller, query.cluster);
    const at = new Date(query.at);
    const { sources, isLost } = await this.watchAt(cluster, at);
    const then: Where = {
      cluster: cluster.name,
      kind: 'Release',
      since: { lte: at },
      OR: [{ until: null }, { until: { gt: at } }],
    };
    const wanted: Where[] = [
      then,
      { source: { in: sources }, present: true, name },
      caller.visible('scope'),
      namespace ? { OR: [{ namespace }, { scope: namespace }] } : {},
    ];

    const states: DocumentState[] = [];
    let after = readCursor(query.cursor, cursorKey);
    do {
      const rows = await this.database.documentState.findMany({
        where: { AND: [...wanted, after ? following(after) : {}] },
        orderBy: [{ namespace: 'asc' }, { name: 'asc' }, { source: 'asc' }],
        take: limit + 1,
      });
      states.push(...(sources.length > 1 ? await this.preferSeen(rows, then) : rows));
      const last = rows[limit];
      after = last && [last.namespace, last.name];
    } while (after && states.length <= limit);
    const releases = states.map((state) => toRelease(state, isLost));
    return toPage(releases, limit, (release) => [release.namespace, release.name]);
  }

  /** Once a cluster is watched, a Release that is only in Git is known not to have run. */
  private async watchAt(entry: ClusterEntry, at: Date): Promise<{ sources: string[]; isLost: boolean }> {
    if (!entry.kubeconfig && entry.git) return { sources: ['git'], isLost: false };
    const cluster = entry.name;
    const [cursor, connection] = await Promise.all([
      this.database.auditCursor.findUnique({ where: { cluster } }),
      this.database.connection.findFirst({ where: { cluster, source: 'api', failure: { not: null } } }),
    ]);
    return {
      sources: cursor?.watchedSince && cursor.watchedSince <= at ? ['api'] : ['api', 'git'],
      isLost: Boolean(connection?.syncedAt && connection.syncedAt < at),
    };
  }

  /** What was seen overrules Git, also where the caller may not see it. */
  private async preferSeen(states: DocumentState[], then: Where): Promise<DocumentState[]> {
    if (states.length === 0) return [];
    const seen = await this.database.documentState.findMany({
      where: { AND: [then, { source: 'api' }, named(states)] },
      select: { namespace: true, name: true },
    });
    const names = new Set(seen.map(({ namespace, name }) => `${namespace}/${name}`));
    return states.filter(({ source, namespace, name }) => source === 'api' || !names.has(`${namespace}/${name}`));
  }
}

function following([namespace, name]: [string, string]): Where {
  return { namespace: { gte: namespace }, NOT: { namespace, name: { lte: name } } };
}

function toRelease(state: DocumentState, isWatchLost: boolean): api.PastReleaseDetail {
  const { cluster, namespace, name, repository, tag, until, author, commit } = state;
  const hasGap = until ? state.endedUnseen : isWatchLost;
  return {
    id: String(state.id),
    cluster,
    namespace,
    name,
    targetNamespace: state.scope,
    repository,
    tag,
    evidence: state.source === 'git' ? 'git' : hasGap ? 'last-seen' : 'seen',
    since: state.since.toISOString(),
    until: until?.toISOString() ?? null,
    author,
    commit,
    manifest: state.manifest ?? '',
  };
}
