import { setImmediate } from 'node:timers/promises';
import { Injectable } from '@nestjs/common';
import type { Page } from '@slipway/contracts';
import type { MatrixCell, MatrixQuery, MatrixRow } from '@slipway/contracts/matrix';
import { text } from '@slipway/contracts/text';
import { differencesOf } from '@slipway/kubocd/promotion';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import type { Caller } from '../auth/caller.js';
import { ClusterViews } from '../clusters/cluster-views.js';
import { readSelector } from '../clusters/clusters.js';
import { Database, type Prisma } from '../database/database.js';
import { groupBy } from '../group-by.js';
import { readCursor, toPage } from '../http/paging.js';
import { Masker } from '../plans/masker.js';
import { batchesOf, withDocuments } from '../plans/release-batches.js';
import { searchFor } from '../releases/filters.js';
import { Releases } from '../releases/releases.js';
import { Settings } from '../settings/settings.js';

const cursorKey = z.tuple([text(1000), text(1000)]);

type Counts = NonNullable<MatrixCell['differences']>;

/** Releases by cluster: one row for each name in a target namespace. */
@Injectable()
export class Matrix {
  /** By the two revisions. Curation decides what is secret too, hence the time limit. */
  private readonly counts = new LRUCache<string, Counts>({ max: 50_000, ttl: 300_000 });

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly views: ClusterViews,
    private readonly releases: Releases,
    private readonly masker: Masker,
  ) {}

  async list(
    caller: Caller,
    { selector = '', baseline, search, limit, cursor }: MatrixQuery,
  ): Promise<Page<MatrixRow>> {
    if (baseline) this.views.cluster(caller, baseline);
    const selects = readSelector(selector);
    const clusters = this.settings.file.clusters.filter(({ name, labels }) => name === baseline || selects(labels));
    const shown = [caller.visible('targetNamespace'), { cluster: { in: clusters.map(({ name }) => name) } }];
    const groups = await this.database.release.groupBy({
      by: ['targetNamespace', 'name'],
      where: { AND: [...shown, searchFor(search), after(readCursor(cursor, cursorKey))] },
      orderBy: [{ targetNamespace: 'asc' }, { name: 'asc' }],
      take: limit + 1,
    });
    const page = toPage(groups, limit, ({ targetNamespace, name }) => [targetNamespace, name]);
    if (page.items.length === 0) return { items: [], next: null };

    const found = await this.database.release.findMany({
      where: { AND: [...shown, { OR: page.items }] },
      orderBy: [{ cluster: 'asc' }, { namespace: 'asc' }],
    });
    const cells = (await this.releases.describe(caller, found)).map((release) => ({ ...release, differences: null }));
    if (baseline) await this.countDifferences(caller, cells, baseline);
    const byRow = groupBy(cells, rowOf);
    const items = page.items.map((row) => ({
      namespace: row.targetNamespace,
      name: row.name,
      cells: byRow.get(rowOf(row)) ?? [],
    }));
    return { items, next: page.next };
  }

  private async countDifferences(caller: Caller, cells: MatrixCell[], baseline: string): Promise<void> {
    const baselines = new Map(cells.filter(({ cluster }) => cluster === baseline).map((cell) => [rowOf(cell), cell]));
    const uncounted = [];
    for (const cell of cells) {
      const base = baselines.get(rowOf(cell));
      if (!base || cell.cluster === baseline) continue;
      const key = [baseline, base.revision, cell.cluster, cell.revision].join(' ');
      cell.differences = this.counts.get(key) ?? null;
      if (!cell.differences) uncounted.push({ base, cell, key });
    }

    const masked = await this.masked(caller, new Set(uncounted.flatMap(({ base, cell }) => [base, cell])));
    for (const { base, cell, key } of uncounted) {
      const [source, target] = [masked.get(base), masked.get(cell)];
      if (source === undefined || target === undefined) continue;
      const differences = differencesOf(source, target);
      const deliberate = differences.filter(({ stays }) => stays).length;
      cell.differences = { unexplained: differences.length - deliberate, deliberate };
      this.counts.set(key, cell.differences);
      // A wide fleet has thousands of cells, and other requests must not wait for all of them.
      await setImmediate();
    }
  }

  private async masked(caller: Caller, cells: Iterable<MatrixCell>): Promise<Map<MatrixCell, string | undefined>> {
    const texts = new Map<MatrixCell, string | undefined>();
    for (const [cluster, own] of groupBy(cells, (cell) => cell.cluster)) {
      for (const some of batchesOf(own)) {
        const batch = await withDocuments(this.database, cluster, some);
        const masked = await this.masker.mask(
          this.views.cluster(caller, cluster),
          batch.map(({ document }) => document.manifest),
        );
        for (const [at, { row }] of batch.entries()) texts.set(row, masked[at]);
      }
    }
    return texts;
  }
}

function rowOf({ targetNamespace, name }: Pick<MatrixCell, 'targetNamespace' | 'name'>): string {
  return `${targetNamespace}/${name}`;
}

function after(key: z.infer<typeof cursorKey> | undefined): Prisma.ReleaseWhereInput {
  if (!key) return {};
  const [targetNamespace, name] = key;
  return { OR: [{ targetNamespace: { gt: targetNamespace } }, { targetNamespace, name: { gt: name } }] };
}
