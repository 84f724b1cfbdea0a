import { Injectable } from '@nestjs/common';
import { subjectOf } from '@slipway/kubocd/plan';
import { ClusterViews } from '../clusters/cluster-views.js';
import type { ClusterEntry } from '../settings/schema.js';
import { Settings } from '../settings/settings.js';
import { PackageParcels } from './package-parcels.js';
import { Renderer } from './renderer.js';

/** Puts stand-ins in place of the secrets of stored documents, by the same rules as a plan. */
@Injectable()
export class Masker {
  constructor(
    private readonly settings: Settings,
    private readonly views: ClusterViews,
    private readonly parcels: PackageParcels,
    private readonly renderer: Renderer,
  ) {}

  async mask(cluster: ClusterEntry, documents: string[]): Promise<string[]> {
    const find = this.parcels.finder(await this.views.of(cluster));
    const releases = await Promise.all(
      documents.map(async (document) => {
        const ref = subjectOf(document)?.package;
        return { document, package: ref ? (await find(ref)).parcel : { unavailable: 'it names no Package' } };
      }),
    );
    return this.renderer.run('mask', { releases, ...this.settings.secretRules(cluster) });
  }
}
