import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { ClusterSettings, Preview } from '@slipway/kubocd';
import type { EditPlan } from '@slipway/kubocd/plan';
import pLimit from 'p-limit';
import type { ClusterView } from '../clusters/cluster-view.js';
import { Database } from '../database/database.js';
import { Settings } from '../settings/settings.js';
import type { PackageFinder } from './package-parcels.js';
import { batchesOf, plannable, withDocuments } from './release-batches.js';
import { Renderer } from './renderer.js';

export interface ContextEdits {
  edits: { before?: string; after?: string }[];
  settingsAfter: ClusterSettings;
  /** `namespace/name` of the Releases that the same Change edits, and that are planned on their own. */
  edited: Set<string>;
}

/** More would keep other people's previews waiting for a render thread. */
const batchesAtOnce = 2;

/** Finds every Release that an edit of Contexts would change or break. */
@Injectable()
export class ContextImpact {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly renderer: Renderer,
  ) {}

  async of(
    view: ClusterView,
    find: PackageFinder,
    { edits, settingsAfter, edited }: ContextEdits,
  ): Promise<EditPlan[]> {
    const cluster = view.cluster.name;
    const { salt } = this.settings.secretRules(view.cluster);
    const running = await this.database.release.findMany({
      where: { cluster, OR: [{ parked: false }, { inCluster: true }] },
      orderBy: [{ namespace: 'asc' }, { name: 'asc' }],
    });
    const rows = running.filter(({ namespace, name }) => !edited.has(`${namespace}/${name}`));

    const plans = await pLimit(batchesAtOnce).map(batchesOf(rows), async (some) => {
      const batch = await withDocuments(this.database, cluster, some);
      const all = await Promise.all(batch.map(({ row, document }) => plannable(document, row, find)));
      const texts = all.map(({ document }) => document);
      const reached = await this.renderer.run('reach', { settings: view.facts.settings, edits, releases: texts });
      const releases = all.filter((_release, at) => reached[at]);
      const replanned = await this.renderer.run('replan', { releases, cluster: view.facts, salt, settingsAfter });
      return replanned.map(onlyDifferences).filter(matters);
    });
    return plans.flat();
  }
}

function matters({ before, after, findings }: EditPlan): boolean {
  return findings.some(({ severity }) => severity !== 'info') || !isDeepStrictEqual(before?.preview, after?.preview);
}

/** A Context can reach thousands of Releases, so what stays the same in each is left out. */
function onlyDifferences(plan: EditPlan): EditPlan {
  const { before, after } = plan;
  if (!before?.preview || !after?.preview) return plan;
  const without = (preview: Preview, other: Preview): Preview => {
    const same = new Set(other.modules.flatMap(({ manifests }) => manifests.map(({ text }) => text)));
    const modules = preview.modules.map((module) => ({
      ...module,
      manifests: module.manifests.filter(({ text }) => !same.has(text)),
    }));
    return { ...preview, context: {}, modules };
  };
  return {
    ...plan,
    before: { ...before, preview: without(before.preview, after.preview) },
    after: { ...after, preview: without(after.preview, before.preview) },
  };
}
