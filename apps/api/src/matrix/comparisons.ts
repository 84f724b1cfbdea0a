import { Injectable } from '@nestjs/common';
import type { ClusterComparison, ClusterComparisonQuery, MatrixPath } from '@slipway/contracts/matrix';
import type { JsonObject } from '@slipway/kubocd';
import type { EditPlan, PlanSide } from '@slipway/kubocd/plan';
import { valueDifferencesOf } from '@slipway/kubocd/promotion';
import type { Caller } from '../auth/caller.js';
import type { ClusterView } from '../clusters/cluster-view.js';
import { ClusterViews } from '../clusters/cluster-views.js';
import { desired } from '../clusters/documents.js';
import type { Document } from '../database/database.js';
import { Problem } from '../http/problem.js';
import { Masker } from '../plans/masker.js';
import { PackageParcels } from '../plans/package-parcels.js';
import { plannable } from '../plans/release-batches.js';
import { Renderer } from '../plans/renderer.js';
import { Releases } from '../releases/releases.js';
import { Settings } from '../settings/settings.js';

interface Side {
  release: NonNullable<ClusterComparison['baseline']>;
  stored: Document;
  view: ClusterView;
}

/** How one Release differs between two clusters. Everything that it returns is masked. */
@Injectable()
export class Comparisons {
  constructor(
    private readonly settings: Settings,
    private readonly views: ClusterViews,
    private readonly releases: Releases,
    private readonly masker: Masker,
    private readonly parcels: PackageParcels,
    private readonly renderer: Renderer,
  ) {}

  async compare(caller: Caller, path: MatrixPath, query: ClusterComparisonQuery): Promise<ClusterComparison> {
    const [baseline, other] = await Promise.all([
      this.side(caller, query.baseline, path),
      this.side(caller, query.cluster, path),
    ]);
    if (!baseline && !other) throw Problem.notFound(`Release ${path.name} in ${path.namespace}`);
    const sides = { baseline: baseline?.release ?? null, other: other?.release ?? null };
    if (!baseline || !other) return { ...sides, values: [], valuesFailure: null };

    const [moved, own] = await Promise.all([this.render(baseline, other.view), this.render(other, other.view)]);
    const [source, target] = [valuesOf(moved?.before), valuesOf(own?.before)];
    if (source && target) {
      return { ...sides, values: valueDifferencesOf(source, target, valuesOf(moved?.after)), valuesFailure: null };
    }
    const { cluster, repository, tag } = (source ? other : baseline).release;
    const valuesFailure = `The Release on ${cluster} does not render: ${repository}:${tag} is not in the catalog, or does not accept its parameters or Context.`;
    return { ...sides, values: [], valuesFailure };
  }

  private async side(caller: Caller, clusterName: string, path: MatrixPath): Promise<Side | undefined> {
    const cluster = this.views.cluster(caller, clusterName);
    const [release] = (await this.releases.list(caller, { ...path, cluster: clusterName, limit: 1 })).items;
    const stored = release && desired(await this.views.documents(clusterName, { ...release, kind: 'Release' }));
    if (!release || !stored) return undefined;
    const [document = ''] = await this.masker.mask(cluster, [stored.manifest]);
    const revision = this.releases.revisionFor(caller, release, stored);
    return { release: { ...release, revision, document }, stored, view: await this.views.of(cluster) };
  }

  /** `before` is the Release on its own cluster, and `after` the same text with the Contexts of `elsewhere`. */
  private async render({ release, stored, view }: Side, elsewhere: ClusterView): Promise<EditPlan | undefined> {
    const [plan] = await this.renderer.run('replan', {
      releases: [await plannable(stored, release, this.parcels.finder(view))],
      cluster: view.facts,
      salt: this.settings.secretRules(view.cluster).salt,
      settingsAfter: elsewhere.facts.settings,
    });
    return plan;
  }
}

function valuesOf(side: PlanSide | undefined): JsonObject | undefined {
  const enabled = side?.preview?.modules.filter((module) => module.enabled);
  return enabled && Object.fromEntries(enabled.map(({ name, values }) => [name, values]));
}
