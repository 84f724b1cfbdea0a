import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { Injectable, type OnModuleDestroy } from '@nestjs/common';
import type { Change, ChangeRequest, Conflict } from '@slipway/contracts';
import { type AuditEvent, AuditTrail } from '../audit/audit-trail.js';
import type { Caller } from '../auth/caller.js';
import { Packages } from '../catalog/packages.js';
import { hash } from '../clusters/cluster-view.js';
import { GitFeeds } from '../clusters/git-feeds.js';
import { Problem } from '../http/problem.js';
import { type FullPlan, Planner } from '../plans/planner.js';
import { Settings } from '../settings/settings.js';
import { attemptsOf, eventsOf } from './audit-events.js';
import { ChangeRecords } from './change-records.js';
import { Deliveries } from './deliveries.js';
import { answerFor, refusalOf } from './verdict.js';

/** How long a Change waits for news from Git before it is planned on what the index has. */
const fetchWait = 3000;

/** The one path of every write: authorise, plan, record, deliver, record the outcome. */
@Injectable()
export class Changes implements OnModuleDestroy {
  private readonly underWay = new Set<Promise<Change>>();
  private isStopping = false;

  constructor(
    private readonly settings: Settings,
    private readonly git: GitFeeds,
    private readonly packages: Packages,
    private readonly planner: Planner,
    private readonly records: ChangeRecords,
    private readonly deliveries: Deliveries,
    private readonly audit: AuditTrail,
  ) {}

  async submit(caller: Caller, request: ChangeRequest, idempotencyKey?: string): Promise<Change> {
    if (this.isStopping) throw new Problem(503, 'Slipway is shutting down, and did not take this request. Try again.');
    const change = this.make(caller, request, idempotencyKey);
    this.underWay.add(change);
    return change.finally(() => this.underWay.delete(change));
  }

  async get(caller: Caller, id: string): Promise<Change> {
    const found = await this.records.byId(id);
    if (!found || !(caller.canCurate || found.actorId === caller.person.id)) throw Problem.notFound(`Change ${id}`);
    return found.change;
  }

  /** A shutdown waits until each Change under way has its answer, as the connections are cut next. */
  async onModuleDestroy(): Promise<void> {
    this.isStopping = true;
    await Promise.allSettled(this.underWay);
  }

  private async make(caller: Caller, request: ChangeRequest, idempotencyKey?: string): Promise<Change> {
    const actor = caller.person;
    const requestHash = hash([this.settings.environment.salt, request]);
    const repeated = (): Promise<Change | undefined> => this.repeated(actor.id, idempotencyKey, requestHash);
    const earlier = await repeated();
    if (earlier) return answerFor(earlier);

    const plan = await this.plan(caller, request);
    const refusal = refusalOf(plan, request);
    if (refusal) {
      // The first attempt may have landed while this retry was being planned, and be what it conflicts with.
      const first = await repeated();
      if (first) return answerFor(first);
      const events = plan.clusters.flatMap((each) => {
        const causes = each.drafts.map(({ index }) => refusal.causeFor(index));
        return eventsOf(each, actor, request).map((event, at): AuditEvent => ({
          ...event,
          outcome: 'refused',
          cause: causes[at],
        }));
      });
      await this.audit.record(events);
      throw refusal;
    }

    const id = randomUUID();
    const { message } = request;
    const parts = plan.clusters.map((each) => ({
      plan: each,
      record: { changeId: id, cluster: each.cluster.name, route: each.route, entries: eventsOf(each, actor, request) },
    }));
    const row = { id, message, actorId: actor.id, actorName: actor.name, idempotencyKey, requestHash };
    await this.deliveries.run({ id, message, actor, identity: caller.identity }, parts, () =>
      this.records.open({ change: row, deliveries: parts.map(({ record }) => record) }),
    );

    const change = (await repeated()) ?? (await this.get(caller, id));
    return answerFor(
      change,
      change.outcomes.some(({ state }) => state === 'conflict') ? await this.conflicts(caller, request, change) : [],
    );
  }

  private async plan(caller: Caller, request: ChangeRequest): Promise<FullPlan> {
    const clusters = [...new Set(request.edits.map(({ cluster }) => cluster))].filter((name) =>
      caller.holds('developer', name),
    );
    await Promise.race([
      Promise.all(clusters.map((name) => this.git.pull(name))),
      sleep(fetchWait, undefined, { ref: false }),
    ]);
    try {
      const plan = await this.planner.plan(caller, request);
      // Flux will fetch what the tag names now, which may be newer than the catalog's last scan.
      const versions = plan.clusters.flatMap(({ drafts }) => drafts.flatMap((draft) => draft.package ?? []));
      return (await this.packages.anyMoved(versions)) ? await this.planner.plan(caller, request) : plan;
    } catch (error) {
      if (error instanceof Problem && error.status === 403) {
        const cause =
          request.edits.length === 1 ? error.message : 'The caller may not make one of the edits of this Change.';
        await this.audit.record(
          attemptsOf(request, caller.person).map((event) => ({ ...event, outcome: 'refused', cause })),
        );
      }
      throw error;
    }
  }

  /** The Change that an earlier request with this key made, once this server has done with it. */
  private async repeated(
    actorId: string,
    idempotencyKey: string | undefined,
    requestHash: string,
  ): Promise<Change | undefined> {
    const found = idempotencyKey === undefined ? undefined : await this.records.byKey(actorId, idempotencyKey);
    if (!found) return undefined;
    if (found.requestHash !== requestHash)
      throw new Problem(422, 'This Idempotency-Key was already used for another request.');
    await this.deliveries.finished(found.change.id);
    return (await this.records.byId(found.change.id))?.change;
  }

  /** What the edits conflicted with at delivery. Planning again also authorises showing it. */
  private async conflicts(caller: Caller, request: ChangeRequest, { outcomes }: Change): Promise<Conflict[]> {
    const plan = await this.planner.plan(caller, request).catch(() => undefined);
    const lost = outcomes.filter(({ state }) => state === 'conflict').map(({ cluster }) => cluster);
    return plan?.conflicts.filter(({ cluster }) => lost.includes(cluster)) ?? [];
  }
}
