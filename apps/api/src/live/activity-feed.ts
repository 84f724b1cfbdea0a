import { Inject, Injectable } from '@nestjs/common';
import type { LiveEvent } from '@slipway/contracts';
import { concatAll, defer, exhaustMap, type Observable, share, timer } from 'rxjs';
import { Database } from '../database/database.js';
import { groupBy } from '../group-by.js';
import { LOG, type Log } from '../log.js';
import { Settings } from '../settings/settings.js';

const pollInterval = 500;

/** Changes to the index, whichever replica wrote them. One query polls for all open pages, and none runs without any. */
@Injectable()
export class ActivityFeed {
  /** The first poll reports every namespace, so a page misses nothing that happened just before it subscribed. */
  readonly events: Observable<LiveEvent> = defer(() => {
    const positions = new Map<string, bigint>();
    return timer(0, pollInterval).pipe(exhaustMap(() => this.poll(positions)));
  }).pipe(concatAll(), share());

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    @Inject(LOG) private readonly log: Log,
  ) {}

  private async poll(positions: Map<string, bigint>): Promise<LiveEvent[]> {
    const OR = this.settings.file.clusters.map(({ name }) => ({ cluster: name, id: { gt: positions.get(name) ?? 0 } }));
    const rows = await this.database.activity
      .findMany({ where: { OR }, orderBy: { id: 'asc' } })
      .catch((error: unknown) => {
        this.log.warn({ err: error }, 'Polling for live updates failed');
        return [];
      });
    for (const { cluster, id } of rows) positions.set(cluster, id);
    return [...groupBy(rows, ({ cluster }) => cluster)].map(([cluster, each]) => ({
      cluster,
      namespaces: each.map(({ scope }) => scope),
    }));
  }
}
