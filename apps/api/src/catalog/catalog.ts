import { Injectable } from '@nestjs/common';
import type * as api from '@slipway/contracts';
import { iconPattern } from '@slipway/contracts';
import { text } from '@slipway/contracts/text';
import type { Caller } from '../auth/caller.js';
import { containing, Database, type CatalogPackage, type Prisma } from '../database/database.js';
import { pageFrom, readCursor, toPage } from '../http/paging.js';
import { Problem } from '../http/problem.js';
import { Settings } from '../settings/settings.js';
import { allowsCluster, curationOf } from './curation/stored.js';
import { countOf, Usages, usesOf, type Use } from './usages.js';

const large = { icon: true, notes: true, searchText: true } as const;

/** Packages as a caller may see them. Only the platform role sees what is hidden or awaits review. */
@Injectable()
export class Catalog {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly usages: Usages,
  ) {}

  async list(
    caller: Caller,
    { search = '', category, limit, cursor }: api.PackagesQuery,
  ): Promise<api.Page<api.PackageSummary>> {
    const words = search.split(/\s+/).filter(Boolean);
    const rows = await this.database.catalogPackage.findMany({
      where: {
        ...listedFor(caller),
        category,
        sortKey: { gt: readCursor(cursor, text(1000)) },
        AND: words.map((word) => ({ searchText: containing(word) })),
      },
      omit: large,
      orderBy: { sortKey: 'asc' },
      take: limit + 1,
    });
    const { items, next } = toPage(rows, limit, ({ sortKey }) => sortKey);
    const uses = await this.usages.uses(
      caller,
      items.map(({ repository }) => repository),
    );
    return { items: items.map((row) => summaryOf(row, usesOf(uses, row.repository))), next };
  }

  async categories(caller: Caller, query: api.PageQuery): Promise<api.Categories> {
    const groups = await this.database.catalogPackage.groupBy({
      by: ['category'],
      where: listedFor(caller),
      _count: true,
      orderBy: { category: 'asc' },
    });
    return pageFrom(
      groups.map(({ category, _count }) => ({ name: category, count: _count })),
      query,
      ({ name }) => name,
    );
  }

  async get(caller: Caller, repository: string): Promise<api.PackageDetail> {
    const uses = await this.open(caller, repository);
    const row = await this.database.catalogPackage.findUnique({
      where: { repository },
      omit: { ...large, notes: false },
    });
    if (!row) throw Problem.notFound(`The Package ${repository}`);
    const curation = await curationOf(this.database, repository);
    const clusters = this.settings.file.clusters.filter(
      ({ name, labels }) => caller.holds('viewer', name) && allowsCluster(curation, labels),
    );
    return {
      ...summaryOf(row, uses),
      notes: row.notes,
      clusters: clusters.map(({ name }) => name),
      mayReachOutside: curation.mayReachOutside ?? false,
      hints: curation.hints ?? {},
    };
  }

  async icon(caller: Caller, repository: string): Promise<{ type: string; bytes: Buffer }> {
    await this.open(caller, repository);
    const row = await this.database.catalogPackage.findUnique({ where: { repository }, select: { icon: true } });
    const [, type, data] = iconPattern.exec(row?.icon ?? '') ?? [];
    if (!type || !data) throw Problem.notFound(`The icon of ${repository}`);
    return { type, bytes: Buffer.from(data, 'base64') };
  }

  async releases(caller: Caller, query: api.VersionsQuery): Promise<api.Page<api.Usage>> {
    const releases = await this.usages.releasesOf(caller, await this.open(caller, query.repository));
    return pageFrom(releases, query, ({ cluster, namespace, name }) => `${cluster}/${namespace}/${name}`);
  }

  /** Checks that the caller may see a Package, and returns its uses. A Release of theirs keeps a hidden one open. */
  async open(caller: Caller, repository: string): Promise<Use[]> {
    const row = await this.database.catalogPackage.findUnique({ where: { repository }, select: { visibility: true } });
    const uses = usesOf(await this.usages.uses(caller, [repository]), repository);
    if (row && (row.visibility === 'published' || caller.holds('platform') || uses.length > 0)) return uses;
    throw Problem.notFound(`The Package ${repository}`);
  }
}

function listedFor(caller: Caller): Prisma.CatalogPackageWhereInput {
  return { versionCount: { gt: 0 }, visibility: caller.holds('platform') ? undefined : 'published' };
}

function summaryOf(row: Omit<CatalogPackage, keyof typeof large>, uses: Use[]): api.PackageSummary {
  const { repository, name, displayName, description, category, tags, owner, defaultTag, versionCount, iconHash } = row;
  return {
    repository,
    name,
    displayName,
    description,
    category,
    tags,
    owner,
    defaultTag,
    versionCount,
    iconUrl: iconHash && `/api/package/icon?${new URLSearchParams({ repository, v: iconHash }).toString()}`,
    visibility: row.visibility as api.Visibility,
    releaseCount: countOf(uses),
  };
}
