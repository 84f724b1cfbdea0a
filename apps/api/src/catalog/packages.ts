import { Injectable } from '@nestjs/common';
import type { VersionState, Visibility } from '@slipway/contracts';
import { redirectPackage, type PackageRedirect } from '@slipway/kubocd';
import { Database, type CatalogVersion } from '../database/database.js';
import type { Labels } from '../settings/selector.js';
import { Contents } from './content/contents.js';
import { allowsCluster, curationOf, secretPathsOf, standingOf } from './curation/stored.js';
import { Recheck } from './index/recheck.js';
import { isLater } from './index/version-order.js';

export interface PackageRef {
  repository: string;
  tag: string;
}

/** Its repository and tag are those that the cluster pulls, after redirects. */
export type ResolvedPackage = CatalogVersion;

export interface CurationVerdict {
  visibility: Visibility;
  state: VersionState;
  message?: string;
  clusterAllowed: boolean;
  mayReachOutside: boolean;
  /** Dotted paths below `spec.parameters`. */
  secretPaths: string[];
}

/** What the rest of Slipway asks the catalog. It answers from the index, whoever asks. */
@Injectable()
export class Packages {
  constructor(
    private readonly database: Database,
    private readonly contents: Contents,
    private readonly recheck: Recheck,
  ) {}

  async resolve(ref: PackageRef, redirects: readonly PackageRedirect[]): Promise<ResolvedPackage | undefined> {
    const { repository, tag } = redirectPackage(ref, redirects);
    return (await this.database.catalogVersion.findFirst({ where: { repository, tag, refusal: null } })) ?? undefined;
  }

  /** The last look before a delivery. If it returns true, the index now has the new content: plan again. */
  async anyMoved(versions: ResolvedPackage[]): Promise<boolean> {
    return (await Promise.all(versions.map((version) => this.recheck.hasMoved(version)))).includes(true);
  }

  /** Throws a Problem that names the cause if the layer is not stored yet and cannot be fetched. */
  layer(digest: string): Promise<Uint8Array> {
    return this.contents.layer(digest);
  }

  /** The curation of the Package that a Release names applies; its mirror's only if the catalog lacks the former. */
  async verdict(ref: PackageRef, redirects: readonly PackageRedirect[], labels: Labels): Promise<CurationVerdict> {
    const pulled = redirectPackage(ref, redirects);
    const listings = await this.database.catalogPackage.findMany({
      where: { repository: { in: [ref.repository, pulled.repository] } },
      select: { repository: true, visibility: true },
    });
    const listing = listings.find(({ repository }) => repository === ref.repository) ?? listings[0];
    const curation = await curationOf(this.database, listing?.repository ?? ref.repository);
    const named = listing?.repository === ref.repository ? await this.resolve(ref, []) : undefined;
    const version = named ?? (await this.resolve(ref, redirects));
    const { state, message } = standingOf(version ?? { tag: ref.tag, digest: '', held: true }, curation);
    return {
      visibility: (listing?.visibility ?? 'hidden') as Visibility,
      state,
      message: message ?? undefined,
      clusterAllowed: allowsCluster(curation, labels),
      mayReachOutside: curation.mayReachOutside ?? false,
      secretPaths: secretPathsOf(curation),
    };
  }

  async providersOf(role: string): Promise<(PackageRef & { name: string })[]> {
    const rows = await this.database.catalogPackage.findMany({
      where: { visibility: 'published', roles: { has: role } },
      select: { repository: true, name: true, defaultTag: true },
      orderBy: { sortKey: 'asc' },
    });
    return rows.flatMap(({ repository, name, defaultTag }) =>
      defaultTag ? [{ repository, name, tag: defaultTag }] : [],
    );
  }

  /** For each of these versions, its Package's default one, where that is later. */
  async updatesFor(refs: PackageRef[]): Promise<(string | undefined)[]> {
    const rows = await this.database.catalogPackage.findMany({
      where: { repository: { in: refs.map(({ repository }) => repository) }, visibility: 'published' },
      select: { repository: true, defaultTag: true },
    });
    const defaults = new Map(rows.map(({ repository, defaultTag }) => [repository, defaultTag]));
    return refs.map(({ repository, tag }) => {
      const best = defaults.get(repository);
      return best && isLater(best, tag) ? best : undefined;
    });
  }
}
