import { Injectable } from '@nestjs/common';
import { type PackageRedirect, redirectPackage } from '@slipway/kubocd';
import { type SecretRules, subjectOf } from '@slipway/kubocd/plan';
import { type PackageRef, Packages } from '../catalog/packages.js';
import { ownerOf } from '../catalog/sources/coverage.js';
import { ClusterViews } from '../clusters/cluster-views.js';
import { Database, storable } from '../database/database.js';
import { groupBy } from '../group-by.js';
import type { ClusterEntry } from '../settings/schema.js';
import { Settings } from '../settings/settings.js';
import { Renderer } from './renderer.js';
import { SecretHints } from './secret-hints.js';

/** Puts stand-ins in place of the secrets of stored documents, by the same rules as a plan. It asks no registry. */
@Injectable()
export class Masker {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly views: ClusterViews,
    private readonly packages: Packages,
    private readonly hints: SecretHints,
    private readonly renderer: Renderer,
  ) {}

  /** Without a cluster, as for one that has left slipway.yaml, only the catalog's rules apply. */
  async mask(cluster: ClusterEntry | undefined, texts: string[]): Promise<string[]> {
    if (texts.length === 0) return [];
    const redirects = cluster ? (await this.views.of(cluster)).redirects : [];
    const byVersion = new Map<string, SecretRules | undefined>();
    const documents = [];
    for (const text of texts) {
      const { kind, package: ref } = subjectOf(text) ?? {};
      const version = JSON.stringify(ref ?? null);
      if (ref && !byVersion.has(version)) byVersion.set(version, await this.rulesOf(ref, redirects));
      documents.push({ text, isContext: kind === 'Context', rules: byVersion.get(version) });
    }
    // The audit trail stores a cluster's Contexts the moment that the first scan ends.
    const fresh = documents.some(({ isContext }) => isContext) && { contextSchemas: await this.hints.contextSchemas() };
    const own = cluster
      ? this.settings.secretRules(cluster)
      : { salt: this.settings.environment.salt, secretPaths: [] };
    return this.renderer.run('mask', { documents, ...fresh, ...own });
  }

  /** Records keep their documents as they were masked that day, and more may have been marked secret since. */
  async maskAgain<Key extends string, Item extends { cluster: string | null } & Record<Key, string | null>>(
    records: Item[],
    keys: Key[],
  ): Promise<Item[]> {
    const masked = new Map<string | null, Map<string | null, string | undefined>>();
    for (const [name, own] of groupBy(records, ({ cluster }) => cluster)) {
      // What belongs to no cluster is curation or grants, not a document.
      if (name === null) continue;
      const texts = [...new Set(own.flatMap((record) => keys.flatMap((key): string | [] => record[key] ?? [])))];
      const results = await this.mask(this.settings.cluster(name), texts);
      masked.set(name, new Map(texts.map((text, at) => [text, results[at]])));
    }
    return records.map((record) => ({
      ...record,
      ...Object.fromEntries(keys.map((key) => [key, masked.get(record.cluster)?.get(record[key]) ?? record[key]])),
    }));
  }

  private async rulesOf(
    { repository, tag }: PackageRef,
    redirects: PackageRedirect[],
  ): Promise<SecretRules | undefined> {
    const ref = { repository: storable(repository), tag: storable(tag) };
    const pulled = redirectPackage(ref, redirects).repository;
    const resolved = await this.packages.resolve(ref, redirects);
    const known = await this.hints.ofPackage([ref.repository, pulled], resolved?.digest);
    if (known?.schema) return known;
    // If the catalog is meant to have this Package, it may have hints that are not known yet.
    return ownerOf(pulled, await this.database.catalogSource.findMany()) ? { secretFields: ['*'] } : known;
  }
}
