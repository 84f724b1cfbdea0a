import { Injectable } from '@nestjs/common';
import type * as api from '@slipway/contracts';
import { redirectPackage } from '@slipway/kubocd';
import { z } from 'zod';
import type { Caller } from '../auth/caller.js';
import { Database, type CatalogVersion, type Prisma } from '../database/database.js';
import { readCursor, toPage } from '../http/paging.js';
import { Problem } from '../http/problem.js';
import { Catalog } from './catalog.js';
import { compare } from './content/comparison.js';
import { Contents } from './content/contents.js';
import { misfitOf, parametersSchema } from './curation/presets.js';
import { curationOf } from './curation/stored.js';
import { Packages, type PackageRef } from './packages.js';
import { Redirects } from './redirects.js';
import { countOf, usesOf, type Use } from './usages.js';

/** A Package's versions as a caller may see them. */
@Injectable()
export class Versions {
  constructor(
    private readonly database: Database,
    private readonly catalog: Catalog,
    private readonly packages: Packages,
    private readonly contents: Contents,
    private readonly redirects: Redirects,
  ) {}

  async list(caller: Caller, { repository, limit, cursor }: api.VersionsQuery): Promise<api.Page<api.VersionSummary>> {
    const uses = await this.catalog.open(caller, repository);
    const rows = await this.database.catalogVersion.findMany({
      where: { ...shownTo(caller, uses), repository, rank: { lt: readCursor(cursor, z.int32()) } },
      orderBy: { rank: 'desc' },
      take: limit + 1,
    });
    const { items, next } = toPage(rows, limit, ({ rank }) => rank);
    return { items: items.map((row) => summaryOf(row, uses)), next };
  }

  async get(caller: Caller, query: api.VersionQuery): Promise<api.VersionDetail> {
    const { listed, uses, digest } = await this.locate(caller, query);
    const { presets = [], hints = {} } = await curationOf(this.database, listed.repository);
    const schema = presets.length > 0 ? await parametersSchema(this.database, digest) : {};
    // Wherever redirects leave the content as it is, all clusters share one address, and so one download.
    const address = digest === listed.digest ? { repository: listed.repository, tag: listed.tag } : query;
    return {
      ...summaryOf(listed, uses),
      tag: query.tag,
      digest,
      contentUrl: `/api/package/content?${new URLSearchParams({ ...address, digest }).toString()}`,
      presets: presets.filter((preset) => !misfitOf(preset, schema)),
      hints,
    };
  }

  async content(caller: Caller, query: api.ContentQuery): Promise<Uint8Array> {
    const { digest } = await this.locate(caller, query);
    if (digest !== query.digest) throw new Problem(409, `The tag ${query.tag} has moved since. Reload the page.`);
    return this.contents.layer(digest);
  }

  async reference(caller: Caller, query: api.VersionQuery): Promise<api.Reference> {
    return (await this.contents.facts((await this.locate(caller, query)).digest)).reference;
  }

  async compare(caller: Caller, { repository, from, to }: api.ComparisonQuery): Promise<api.Comparison> {
    const before = await this.reference(caller, { repository, tag: from });
    return { differences: compare(before, await this.reference(caller, { repository, tag: to })) };
  }

  /** Finds the version that the catalog lists, and the digest that the cluster would pull for it. */
  private async locate(
    caller: Caller,
    query: api.VersionQuery,
  ): Promise<{ listed: CatalogVersion; uses: Use[]; digest: string }> {
    const { cluster, repository, tag } = query;
    if (cluster !== undefined && !caller.holds('viewer', cluster)) throw Problem.notFound(`The cluster ${cluster}`);
    const redirects = cluster === undefined ? [] : await this.redirects.of(cluster);
    const target = redirectPackage({ repository, tag }, redirects);
    const ref: PackageRef = (await this.packages.resolve(query, [])) ? query : target;

    const uses = await this.catalog.open(caller, ref.repository);
    const listed = await this.database.catalogVersion.findFirst({
      where: { ...shownTo(caller, uses), repository: ref.repository, tag: ref.tag },
    });
    if (!listed) throw Problem.notFound(`The version ${tag} of ${repository}`);
    const pulled = await this.packages.resolve(query, redirects);
    if (!pulled) {
      throw new Problem(
        404,
        `${cluster} pulls this from ${target.repository}:${target.tag}, which is not in the catalog. A platform engineer can add it under Sources.`,
      );
    }
    return { listed, uses, digest: pulled.digest };
  }
}

/** A version that awaits review is the platform's alone, unless a Release of the caller's is on it. */
function shownTo(caller: Caller, uses: Use[]): Prisma.CatalogVersionWhereInput {
  if (caller.holds('platform')) return { refusal: null };
  const used = new Set(uses.flatMap(({ named, pulled }) => [named.tag, pulled.tag]));
  return { refusal: null, OR: [{ state: { not: 'waiting' } }, { tag: { in: [...used] } }] };
}

function summaryOf(row: CatalogVersion, uses: Use[]): api.VersionSummary {
  return {
    tag: row.tag,
    digest: row.digest,
    state: row.state as api.VersionState,
    message: row.message,
    indexedAt: row.indexedAt.toISOString(),
    movedAt: row.movedAt?.toISOString() ?? null,
    vanishedAt: row.vanishedAt?.toISOString() ?? null,
    releaseCount: countOf(usesOf(uses, row.repository, row.tag)),
  };
}
