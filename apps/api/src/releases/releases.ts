import { Injectable } from '@nestjs/common';
import {
  concern,
  type Drift,
  type FleetCounts,
  type ObjectPath,
  type Page,
  type Release,
  type ReleaseDetail,
  type ReleaseFilters,
  type ReleaseQuery,
} from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import { Packages } from '../catalog/packages.js';
import { ClusterViews } from '../clusters/cluster-views.js';
import { desired, objectOf, originOf } from '../clusters/documents.js';
import { maskedRevision } from '../clusters/masked-revision.js';
import { healthOf } from '../clusters/release-row.js';
import { Database, type Release as Row } from '../database/database.js';
import { groupBy } from '../group-by.js';
import { toPage } from '../http/paging.js';
import { Problem } from '../http/problem.js';
import { ownerOf } from '../kubernetes/objects.js';
import { Masker } from '../plans/masker.js';
import { Settings } from '../settings/settings.js';
import { type Fleet, matching, needing } from './filters.js';
import { Ordering } from './ordering.js';
import { Outdated } from './outdated.js';

@Injectable()
export class Releases {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly views: ClusterViews,
    private readonly packages: Packages,
    private readonly masker: Masker,
    private readonly outdated: Outdated,
  ) {}

  async list(caller: Caller, query: ReleaseQuery): Promise<Page<Release>> {
    const { limit, cursor, attention: reason, sort = 'cluster', order = 'asc', ...filters } = query;
    const fleet = await this.fleet();
    const ordering = new Ordering(sort, order);
    const rows = await this.database.release.findMany({
      where: {
        AND: [
          ...matching(caller, filters, fleet),
          reason ? await needing(reason, fleet, () => this.outdated.versions()) : {},
          ordering.after(cursor),
        ],
      },
      orderBy: ordering.orderBy,
      take: limit + 1,
    });
    const { items, next } = toPage(rows, limit, (row) => ordering.keyOf(row));
    return { items: await this.describe(caller, items, fleet), next };
  }

  async count(caller: Caller, filters: ReleaseFilters): Promise<FleetCounts> {
    const [fleet, outdated] = await Promise.all([this.fleet(), this.outdated.versions()]);
    const counts = (['all', ...concern.options] as const).map(async (reason) => {
      const needs = reason === 'all' ? {} : await needing(reason, fleet, async () => outdated);
      return [
        reason,
        await this.database.release.count({ where: { AND: [...matching(caller, filters, fleet), needs] } }),
      ];
    });
    return Object.fromEntries(await Promise.all(counts)) as FleetCounts;
  }

  async get(caller: Caller, path: ObjectPath): Promise<ReleaseDetail> {
    const [release] = await this.describe(caller, [await this.visible(caller, path)]);
    const documents = await this.views.documents(path.cluster, { ...path, kind: 'Release' });
    const document = desired(documents);
    if (!release || !document) throw notFound(path);
    const cluster = this.views.cluster(caller, path.cluster);
    const [manifest = ''] = release.canEdit
      ? [document.manifest]
      : await this.masker.mask(cluster, [document.manifest]);
    const live = documents.find(({ source }) => source === 'api');
    return {
      ...release,
      revision: this.revisionFor(caller, release, document),
      manifest,
      origin: originOf(document),
      owner: (live && ownerOf(objectOf(live))) ?? null,
    };
  }

  async visible(caller: Caller, path: ObjectPath): Promise<Row> {
    const row = await this.database.release.findFirst({ where: { ...path, ...caller.visible('targetNamespace') } });
    if (!row) throw notFound(path);
    return row;
  }

  async describe(caller: Caller, rows: Row[], known?: Fleet): Promise<Release[]> {
    const [updates, fleet] = await Promise.all([this.packages.updatesFor(rows), known ?? this.fleet()]);
    return rows.map((row, at) => ({
      cluster: row.cluster,
      namespace: row.namespace,
      name: row.name,
      revision: this.revisionFor(caller, row, row),
      targetNamespace: row.targetNamespace,
      description: row.description,
      repository: row.repository,
      tag: row.tag,
      suspended: row.suspended,
      inGit: row.inGit,
      inCluster: row.inCluster,
      parked: row.parked,
      phase: row.phase,
      health: healthOf(row),
      stale: row.inCluster && fleet.stale.includes(row.cluster),
      drift: fleet.compared.includes(row.cluster) ? (row.drift as Drift | null) : null,
      updateTag: updates[at] ?? null,
      canEdit: caller.can('developer', row.cluster, row.targetNamespace),
    }));
  }

  revisionFor(
    caller: Caller,
    release: Pick<Row, 'cluster' | 'targetNamespace'>,
    { revision }: { revision: string },
  ): string {
    const canEdit = caller.can('developer', release.cluster, release.targetNamespace);
    return canEdit ? revision : maskedRevision(this.settings, release.cluster, revision);
  }

  private async fleet(): Promise<Fleet> {
    const select = { cluster: true, source: true, failure: true, syncedAt: true } as const;
    const connections = await this.database.connection.findMany({ select });
    const apis = connections.filter(({ source }) => source === 'api');
    const read = connections.filter(({ syncedAt }) => syncedAt);
    return {
      stale: apis.filter(({ failure }) => failure).map(({ cluster }) => cluster),
      compared: [...groupBy(read, ({ cluster }) => cluster)].flatMap(([cluster, both]) =>
        both.length === 2 ? cluster : [],
      ),
    };
  }
}

function notFound({ cluster, namespace, name }: ObjectPath): Problem {
  return Problem.notFound(`Release ${namespace}/${name} on ${cluster}`);
}
