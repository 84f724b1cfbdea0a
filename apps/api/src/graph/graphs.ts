import { Injectable } from '@nestjs/common';
import type { Graph, GraphRelease } from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import { ClusterViews } from '../clusters/cluster-views.js';
import { healthOf } from '../clusters/release-row.js';
import { Database, type Release } from '../database/database.js';
import { Footprints } from '../plans/footprints.js';
import { buildGraph } from './build-graph.js';

type Row = Pick<Release, 'phase' | 'urgency' | 'suspended' | 'inCluster'>;

/** Before these phases, KuboCD has not rendered the Release, and so its status has no roles yet. */
const renderedPhases = new Set(['WAIT_DEPS', 'WAIT_HREL', 'READY', 'SUSPENDED']);

@Injectable()
export class Graphs {
  constructor(
    private readonly database: Database,
    private readonly views: ClusterViews,
    private readonly footprints: Footprints,
  ) {}

  async get(caller: Caller, name: string): Promise<Graph> {
    const cluster = this.views.cluster(caller, name);
    const rows = await this.database.release.findMany({
      where: { cluster: name, OR: [{ parked: false }, { inCluster: true }] },
      omit: { description: true, searchText: true, contexts: true, revision: true, version: true },
      orderBy: [{ namespace: 'asc' }, { name: 'asc' }],
    });
    const isReported = (row: Row): boolean => renderedPhases.has(row.phase ?? '');
    const footprints = rows.every(isReported) ? [] : await this.footprints.of(name);
    const rendered = new Map(
      footprints.filter(({ renders }) => renders).map((each) => [`${each.namespace}/${each.name}`, each]),
    );
    const members = rows.map((row) => {
      const { roles, dependencies } = isReported(row) ? row : (rendered.get(`${row.namespace}/${row.name}`) ?? row);
      const visible = caller.can('viewer', name, row.targetNamespace);
      return {
        namespace: row.namespace,
        name: row.name,
        state: stateOf(row, cluster.kubeconfig !== undefined),
        roles,
        dependencies,
        visible,
      };
    });
    return buildGraph(members, (await this.views.of(cluster)).clusterRoles);
  }
}

function stateOf(row: Row, isConnected: boolean): GraphRelease['state'] {
  if (row.phase === 'READY') return 'ready';
  return healthOf(row) ?? (row.suspended || row.phase ? 'suspended' : isConnected ? 'waiting' : 'unknown');
}
