import { Injectable } from '@nestjs/common';
import { redirectPackage } from '@slipway/kubocd';
import { maskDocument, type Subject } from '@slipway/kubocd/plan';
import { ownerOf } from '../catalog/sources/coverage.js';
import { ClusterViews } from '../clusters/cluster-views.js';
import { Database } from '../database/database.js';
import { Masker } from '../plans/masker.js';
import { PackageParcels } from '../plans/package-parcels.js';
import type { ClusterEntry } from '../settings/schema.js';
import { Settings } from '../settings/settings.js';

/** Masks documents for the audit trail, from which a secret that slipped through could never be removed. */
@Injectable()
export class HistoryMasker {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly views: ClusterViews,
    private readonly parcels: PackageParcels,
    private readonly masker: Masker,
  ) {}

  /** Secret hints are in the Packages' schemas, which are found through the catalog and the cluster's Config. */
  async isReady({ name }: ClusterEntry): Promise<boolean> {
    const [unscanned, unread] = await Promise.all([
      this.database.catalogSource.count({ where: { finishedAt: null } }),
      this.database.connection.count({ where: { cluster: name, syncedAt: null, failure: null } }),
    ]);
    return unscanned + unread === 0;
  }

  /** By each document's text. Where a source of the catalog cannot supply the schema, every parameter is masked. */
  async mask(cluster: ClusterEntry, documents: Map<string, Subject | undefined>): Promise<Map<string, string>> {
    const [view, sources] = await Promise.all([this.views.of(cluster), this.database.catalogSource.findMany()]);
    const find = this.parcels.finder(view);
    const masked = new Map<string, string>();
    for (const [text, subject] of documents) {
      const ref = subject?.package;
      if (!ref || !ownerOf(redirectPackage(ref, view.redirects).repository, sources)) continue;
      if ('unavailable' in (await find(ref)).parcel)
        masked.set(text, maskDocument(text, { ...this.settings.secretRules(cluster), secretFields: ['*'] }));
    }
    const rest = [...documents.keys()].filter((text) => !masked.has(text));
    for (const [at, text] of (await this.masker.mask(cluster, rest)).entries()) masked.set(rest[at] ?? '', text);
    return masked;
  }
}
