import { setTimeout as sleep } from 'node:timers/promises';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { groupBy } from '../group-by.js';
import { LOG, type Log } from '../log.js';
import type { ClusterPlan } from '../plans/cluster-planner.js';
import { hiding, secretsInText } from '../plans/quoted-secrets.js';
import { Settings } from '../settings/settings.js';
import { ChangeRecords, type PendingDelivery, refOf } from './change-records.js';
import { type ChangeHeader, DeliveryRoutes, type Receipt } from './delivery-route.js';

interface Part {
  plan: ClusterPlan;
  record: PendingDelivery;
}

const recoveryInterval = 5000;
/** A dead server's push, or another replica's delivery, may still land. Only after this long is it given up. */
const landingTime = 120_000;

/** Delivers Changes, and finishes the record of those whose outcome was lost in a crash or with a connection. */
@Injectable()
export class Deliveries implements OnApplicationBootstrap, OnModuleDestroy {
  private readonly running = new Map<string, Promise<void>>();
  private readonly stopping = new AbortController();

  constructor(
    private readonly settings: Settings,
    private readonly routes: DeliveryRoutes,
    private readonly records: ChangeRecords,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** Delivers each part, if `record` has first stored the Change. */
  async run(change: ChangeHeader, parts: Part[], record: () => Promise<boolean>): Promise<void> {
    const work = record().then(async (isNew) => {
      if (!isNew) return;
      const byRoute = [...groupBy(parts, ({ plan }) => plan.route).values()];
      const groups = byRoute.flatMap((each) => [
        ...groupBy(each, ({ plan }) =>
          plan.unread ? plan : this.routes.get(plan.route).groupOf(plan.cluster),
        ).values(),
      ]);
      await Promise.all(groups.map((group) => this.deliver(change, group as [Part, ...Part[]])));
    });
    this.running.set(change.id, work);
    await work.finally(() => this.running.delete(change.id));
  }

  async finished(changeId: string): Promise<void> {
    await this.running.get(changeId);
  }

  onApplicationBootstrap(): void {
    void this.keepRecovering();
  }

  onModuleDestroy(): void {
    this.stopping.abort();
  }

  private async deliver(change: ChangeHeader, parts: [Part, ...Part[]]): Promise<void> {
    const plans = parts.map(({ plan }) => plan);
    const { route, unread } = parts[0].plan;
    const receipt: Receipt = unread
      ? { state: 'failed', cause: unread }
      : await this.routes
          .get(route)
          .deliver(change, plans)
          .catch((error: unknown): Receipt => {
            this.log.error({ err: error, change: change.id }, 'A delivery failed');
            return { state: 'pending', cause: 'Slipway failed while delivering; its log has the cause.' };
          });
    const cause = receipt.cause && hiding(plans.flatMap(secretsOf))(receipt.cause);
    await Promise.all(parts.map(({ record }) => this.records.settle(record, { ...receipt, cause })));
  }

  private async keepRecovering(): Promise<void> {
    const { signal } = this.stopping;
    const complain = (error: unknown): undefined => {
      if (!signal.aborted) this.log.warn({ err: error }, 'The outcome of an interrupted delivery is still unknown');
    };
    do {
      const pending = await this.records.pending().catch(complain);
      const lost = pending?.filter(({ changeId }) => !this.running.has(changeId)) ?? [];
      await Promise.all(lost.map((delivery) => this.recover(delivery).catch(complain)));
    } while (await sleep(recoveryInterval, true, { signal }).catch(() => false));
  }

  private async recover(delivery: PendingDelivery & { since: Date }): Promise<void> {
    const cluster = this.settings.cluster(delivery.cluster);
    const documents = delivery.entries.map((entry) => ({ ...refOf(entry), deleted: entry.action === 'delete' }));
    const found = cluster && (await this.routes.get(delivery.route).find(delivery.changeId, cluster, documents));
    if (found && found.state !== 'failed') return this.records.settle(delivery, found);
    if (Date.now() - delivery.since.getTime() < landingTime) return;
    await this.records.settle(
      delivery,
      found ?? { state: 'failed', cause: 'The delivery was interrupted, and nothing of it landed.' },
    );
  }
}

/** An API server, an admission webhook or a Git hook may quote either side of an edit back, secrets included. */
function secretsOf({ drafts }: ClusterPlan): string[] {
  return drafts.flatMap(({ edit, current, plan }) => [
    ...secretsInText(edit.manifest, plan.after?.document),
    ...secretsInText(current?.manifest, plan.before?.document),
  ]);
}
