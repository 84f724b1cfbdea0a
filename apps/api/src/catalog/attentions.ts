import { Injectable } from '@nestjs/common';
import type { AcceptedMove, Attention, Page, PageQuery } from '@slipway/contracts';
import { AuditTrail } from '../audit/audit-trail.js';
import type { Caller } from '../auth/caller.js';
import { Database, type CatalogVersion } from '../database/database.js';
import { groupBy } from '../group-by.js';
import { pageFrom } from '../http/paging.js';
import { Problem } from '../http/problem.js';
import { ownerOf } from './sources/coverage.js';
import { Usages, usesOf, type Use } from './usages.js';

type Item = Omit<Attention, 'releases'> & { uses: Use[] };

const urgency: Attention['kind'][] = ['vanished', 'moved', 'waiting', 'unlisted', 'refused'];
const maxReleasesShown = 100;
const short = (digest: string | null): string => digest?.slice(0, 19) ?? '';

/** What a platform engineer should look at. */
@Injectable()
export class Attentions {
  constructor(
    private readonly database: Database,
    private readonly usages: Usages,
    private readonly audit: AuditTrail,
  ) {}

  async list(caller: Caller, query: PageQuery): Promise<Page<Attention>> {
    const uses = byRepository(await this.usages.uses(caller));
    const all = [
      ...(await this.waitingPackages()),
      ...(await this.flaggedVersions(uses)),
      ...(await this.unlisted(uses)),
    ];
    all.sort((a, b) => urgency.indexOf(a.kind) - urgency.indexOf(b.kind));
    const page = pageFrom(all, query, ({ kind, repository, tag }) => `${kind} ${repository}:${tag}`.slice(0, 500));
    const items: Attention[] = [];
    for (const { uses: own, ...item } of page.items) {
      items.push({ ...item, releases: (await this.usages.releasesOf(caller, own)).slice(0, maxReleasesShown) });
    }
    return { items, next: page.next };
  }

  /** Takes the flag off a tag that moved, if it still stands for the content that was looked at. */
  async acceptMove(caller: Caller, move: AcceptedMove): Promise<void> {
    const { repository, tag, digest } = move;
    await this.database.$transaction(async (transaction) => {
      const where = { ...move, movedAt: { not: null } };
      const { count } = await transaction.catalogVersion.updateMany({ where, data: { movedAt: null } });
      if (count === 0) throw new Problem(409, `${repository}:${tag} has not moved to ${digest}, or has moved on.`);
      const message = `Accepted that ${repository}:${tag} moved to ${short(digest)}`;
      const event = { action: 'curate', kind: 'Package', repository, tag, packageDigest: digest, message };
      await this.audit.record({ ...event, actor: caller.person }, transaction);
    });
  }

  private async waitingPackages(): Promise<Item[]> {
    const rows = await this.database.catalogPackage.findMany({
      where: { visibility: 'waiting', versionCount: { gt: 0 } },
      select: { repository: true },
      orderBy: { repository: 'asc' },
    });
    const reason = 'A new Package. Developers see it once it is published.';
    return rows.map(({ repository }) => ({ kind: 'waiting', repository, tag: null, digest: null, reason, uses: [] }));
  }

  private async flaggedVersions(all: Map<string, Use[]>): Promise<Item[]> {
    const set = { not: null };
    const rows = await this.database.catalogVersion.findMany({
      where: { OR: [{ state: 'waiting' }, { refusal: set }, { movedAt: set }, { vanishedAt: set }] },
      orderBy: [{ repository: 'asc' }, { tag: 'asc' }],
    });
    return rows.flatMap((row) => {
      const { repository, tag, digest } = row;
      const uses = usesOf(all.get(repository) ?? [], repository, tag);
      return flagsOf(row, uses.length > 0).map((flag) => ({ ...flag, repository, tag, digest: digest || null, uses }));
    });
  }

  private async unlisted(all: Map<string, Use[]>): Promise<Item[]> {
    const sources = await this.database.catalogSource.findMany();
    const indexed = await this.database.catalogPackage.findMany({ select: { repository: true } });
    const known = new Set(indexed.map(({ repository }) => repository));
    // A prefix that cannot be listed covers its repositories in name only.
    const isCovered = (repository: string): boolean => {
      const owner = ownerOf(repository, sources);
      return known.has(repository) || (owner !== undefined && (owner.kind === 'repository' || !owner.error));
    };
    const repositories = [...new Set([...all.values()].flat().map(({ pulled }) => pulled.repository))].filter(
      (each) => each && !isCovered(each),
    );
    const reason = 'Releases use it, but no source lists it, so they cannot be previewed.';
    return repositories.sort().map((repository) => {
      return { kind: 'unlisted', repository, tag: null, digest: null, reason, uses: all.get(repository) ?? [] };
    });
  }
}

/** Under the repository that each names, and the one that it pulls. */
function byRepository(uses: Use[]): Map<string, Use[]> {
  const index = groupBy(uses, ({ named }) => named.repository);
  const redirected = uses.filter(({ named, pulled }) => named.repository !== pulled.repository);
  for (const [repository, own] of groupBy(redirected, ({ pulled }) => pulled.repository))
    index.set(repository, [...(index.get(repository) ?? []), ...own]);
  return index;
}

function flagsOf(row: CatalogVersion, inUse: boolean): Pick<Attention, 'kind' | 'reason'>[] {
  if (row.refusal) return [{ kind: 'refused', reason: row.refusal }];
  if (row.vanishedAt) {
    return inUse
      ? [{ kind: 'vanished', reason: 'The registry no longer has this tag, so clusters cannot pull it.' }]
      : [];
  }
  const moved = `It stood for ${short(row.previousDigest)} and now for ${short(row.digest)}. Clusters follow it unasked.`;
  return [
    ...(row.movedAt && inUse ? [{ kind: 'moved', reason: moved } as const] : []),
    ...(row.state === 'waiting'
      ? [{ kind: 'waiting', reason: 'New content. Developers see it once it is published.' } as const]
      : []),
  ];
}
