import { Injectable } from '@nestjs/common';
import { redirectPackage } from '@slipway/kubocd';
import { subjectOf } from '@slipway/kubocd/plan';
import { ownerOf } from '../catalog/sources/coverage.js';
import { ClusterViews } from '../clusters/cluster-views.js';
import { type CatalogSource, Database } from '../database/database.js';
import type { ClusterEntry } from '../settings/schema.js';
import { Settings } from '../settings/settings.js';
import { PackageParcels, type PackageRef } from './package-parcels.js';
import type { PackageParcel } from './render-worker.js';
import { Renderer } from './renderer.js';
import { SecretHints } from './secret-hints.js';

/** Puts stand-ins in place of the secrets of stored documents, by the same rules as a plan. */
@Injectable()
export class Masker {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly views: ClusterViews,
    private readonly parcels: PackageParcels,
    private readonly hints: SecretHints,
    private readonly renderer: Renderer,
  ) {}

  async mask(cluster: ClusterEntry, documents: string[]): Promise<string[]> {
    const view = await this.views.of(cluster);
    const find = this.parcels.finder(view);
    let sources: Promise<CatalogSource[]> | undefined;
    const parcelOf = async (ref: PackageRef): Promise<PackageParcel> => {
      const { parcel } = await find(ref);
      if (!('unavailable' in parcel) || parcel.secrets?.schema) return parcel;
      // The catalog is meant to have this Package, so it may have hints that are not known yet.
      sources ??= this.database.catalogSource.findMany();
      const isAwaited = ownerOf(redirectPackage(ref, view.redirects).repository, await sources);
      return isAwaited ? { ...parcel, secrets: { secretFields: ['*'] } } : parcel;
    };
    const subjects = documents.map((document) => subjectOf(document));
    const releases = await Promise.all(
      documents.map(async (document, at) => {
        const ref = subjects[at]?.package;
        return { document, package: ref ? await parcelOf(ref) : { unavailable: 'it names no Package' } };
      }),
    );
    // The audit trail masks a cluster's Contexts the moment that the first scan ends, and for good.
    const fresh = subjects.some((subject) => subject?.kind === 'Context') && {
      contextSchemas: await this.hints.contextSchemas(),
    };
    return this.renderer.run('mask', { releases, ...fresh, ...this.settings.secretRules(cluster) });
  }
}
