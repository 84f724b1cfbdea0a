import { Inject, Injectable, type OnModuleDestroy, type OnModuleInit } from '@nestjs/common';
import type { Footprint } from '@slipway/kubocd/plan';
import { auditTime, groupBy, mergeMap, type Subscription } from 'rxjs';
import { ClusterIndex } from '../clusters/cluster-index.js';
import type { ClusterView } from '../clusters/cluster-view.js';
import { ClusterViews } from '../clusters/cluster-views.js';
import { coalesce } from '../clusters/coalesce.js';
import { Database } from '../database/database.js';
import { LOG, type Log } from '../log.js';
import type { ClusterEntry } from '../settings/schema.js';
import { Settings } from '../settings/settings.js';
import { PackageParcels } from './package-parcels.js';
import { batchesOf, plannable, withDocuments } from './release-batches.js';
import { Renderer } from './renderer.js';

interface Known {
  /** Cheap to compute, and changes with any Context of the cluster. */
  stamp: string;
  /** Changes only with what this Release reads, and so says whether to render it again. */
  inputs: string;
  footprint?: Footprint;
}

/** Curation and rescans do not go through the cluster index, so a list is trusted only this long. */
const listLifetime = 5000;

/** What each Release claims of its cluster. It takes a render, so it is kept, and brought up to date in the background. */
@Injectable()
export class Footprints implements OnModuleInit, OnModuleDestroy {
  private readonly lists = new Map<string, () => Promise<Footprint[]>>();
  private warming?: Subscription;

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly index: ClusterIndex,
    private readonly views: ClusterViews,
    private readonly parcels: PackageParcels,
    private readonly renderer: Renderer,
    @Inject(LOG) private readonly log: Log,
  ) {
    for (const cluster of settings.file.clusters) this.lists.set(cluster.name, this.keeper(cluster));
  }

  async of(cluster: string): Promise<Footprint[]> {
    return (await this.lists.get(cluster)?.()) ?? [];
  }

  onModuleInit(): void {
    const warm = (cluster: string): Promise<unknown> =>
      this.of(cluster).catch(
        (error: unknown) => this.warming?.closed || this.log.warn({ err: error, cluster }, 'Rendering ahead failed'),
      );
    this.warming = this.index.changed
      .pipe(
        groupBy((cluster) => cluster),
        mergeMap((changes) => changes.pipe(auditTime(3000))),
        // One cluster at a time, which leaves a thread free for people.
        mergeMap(warm, 1),
      )
      .subscribe();
  }

  onModuleDestroy(): void {
    this.warming?.unsubscribe();
  }

  private keeper(cluster: ClusterEntry): () => Promise<Footprint[]> {
    let known = new Map<string, Known>();
    let last: { view: ClusterView; version: string; time: number; list: Footprint[] } | undefined;
    return coalesce(async () => {
      const view = await this.views.of(cluster);
      const version = await this.views.releasesVersion(cluster.name);
      if (last?.view !== view || last.version !== version || Date.now() - last.time > listLifetime) {
        known = await this.update(view, known);
        last = {
          view,
          version,
          time: Date.now(),
          list: [...known.values()].flatMap(({ footprint }) => footprint ?? []),
        };
      }
      return last.list;
    });
  }

  private async update(view: ClusterView, known: Map<string, Known>): Promise<Map<string, Known>> {
    const cluster = view.cluster.name;
    const find = this.parcels.finder(view);
    const rows = await this.database.release.findMany({
      where: { cluster, OR: [{ parked: false }, { inCluster: true }] },
      select: { namespace: true, name: true, revision: true, repository: true, tag: true },
    });
    const next = new Map<string, Known>();
    const outdated = [];
    for (const row of rows) {
      const { parcel } = await find(row);
      const own = `${row.revision} ${'digest' in parcel ? parcel.digest : ''}`;
      const [id, stamp] = [`${row.namespace}/${row.name}`, `${own} ${view.digest}`];
      const entry = known.get(id);
      if (entry?.stamp === stamp) next.set(id, entry);
      else outdated.push({ ...row, id, own, stamp });
    }

    for (const some of batchesOf(outdated)) {
      const batch = await withDocuments(this.database, cluster, some);
      const unrendered = [];
      for (const { row, document } of batch) {
        const entry: Known = { stamp: row.stamp, inputs: `${row.own} ${view.digestFor(JSON.parse(document.object))}` };
        const earlier = known.get(row.id);
        if (earlier?.inputs === entry.inputs) entry.footprint = earlier.footprint;
        else unrendered.push({ entry, release: await plannable(document, row, find) });
        next.set(row.id, entry);
      }
      if (unrendered.length === 0) continue;
      const { salt } = this.settings.secretRules(view.cluster);
      const releases = unrendered.map(({ release }) => release);
      const rendered = await this.renderer.run('footprints', { releases, cluster: view.facts, salt });
      for (const [at, { entry }] of unrendered.entries()) entry.footprint = rendered[at];
    }
    return next;
  }
}
