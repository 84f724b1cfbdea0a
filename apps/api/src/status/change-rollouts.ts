import { Injectable } from '@nestjs/common';
import type { ChangeRollout, Page, PageQuery, Rollout } from '@slipway/contracts';
import type { AuditEvent } from '../audit/audit-trail.js';
import type { Caller } from '../auth/caller.js';
import { ClusterViews } from '../clusters/cluster-views.js';
import { Database, type Delivery } from '../database/database.js';
import { pageFrom } from '../http/paging.js';
import { Problem } from '../http/problem.js';
import { Disclosure } from './disclosure.js';
import { reached, removalOf } from './rollout.js';
import { Standings } from './standings.js';
import { describe } from './statuses.js';
import { failing, unknown, waiting } from './wording.js';

type Edited = Omit<ChangeRollout, 'rollout'> & { delivery: Delivery };

/** Follows each Release of a Change from its delivery to READY. */
@Injectable()
export class ChangeRollouts {
  constructor(
    private readonly database: Database,
    private readonly views: ClusterViews,
    private readonly standings: Standings,
  ) {}

  async list(caller: Caller, changeId: string, query: PageQuery): Promise<Page<ChangeRollout>> {
    const all = await this.database.delivery.findMany({ where: { changeId }, orderBy: { cluster: 'asc' } });
    const entries = all.flatMap((delivery) =>
      (JSON.parse(delivery.entries) as AuditEvent[])
        .filter(({ scope = '' }) => caller.can('viewer', delivery.cluster, scope))
        .map((entry) => ({ delivery, entry })),
    );
    if (entries.length === 0) throw Problem.notFound(`Change ${changeId}`);
    const edited = entries.flatMap(({ delivery, entry: { kind, namespace = '', name = '', action } }): Edited[] =>
      kind === 'Release'
        ? [{ delivery, cluster: delivery.cluster, namespace, name, deleted: action === 'delete' }]
        : [],
    );
    const page = pageFrom(edited, query, ({ cluster, namespace, name }) => `${cluster}/${namespace}/${name}`);
    const items = page.items.map(async (each) => {
      const { delivery: _delivery, ...release } = each;
      return { ...release, rollout: await this.follow(caller, each) };
    });
    return { items: await Promise.all(items), next: page.next };
  }

  private async follow(caller: Caller, { delivery, deleted, ...path }: Edited): Promise<Rollout> {
    const isApply = delivery.route === 'apply';
    const first = isApply ? 'Applied' : 'Committed';
    const labels = deleted ? [first, 'Removed'] : isApply ? [first, 'READY'] : [first, 'Synced', 'READY'];
    if (delivery.state === 'pending') return reached(labels, 0, waiting('The Change is still being delivered.'));
    if (delivery.state === 'proposed')
      return reached(labels, 0, waiting('The pull request is open.', 'Have it reviewed and merged.'));
    if (delivery.state !== 'delivered')
      return reached(labels, 0, failing('The Change did not reach this cluster.', 'Its audit entry says why.'));

    const cluster = this.views.cluster(caller, path.cluster);
    const row = await this.database.release.findFirst({ where: { ...path, ...caller.visible('targetNamespace') } });
    const standing = row ? await this.standings.of(cluster, row) : undefined;
    if (deleted) {
      const removal = removalOf(standing, first, cluster.kubeconfig !== undefined);
      return standing ? { ...removal, cause: new Disclosure(caller, standing).cause(removal.cause) } : removal;
    }
    if (!standing) return reached(labels, 1, unknown('The Release has been deleted or moved since.'));
    const { rollout, cause } = describe(caller, standing);
    return isApply ? reached([first, rollout.steps.at(-1)?.label ?? 'READY'], 1, cause) : rollout;
  }
}
