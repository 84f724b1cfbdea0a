import { Injectable } from '@nestjs/common';
import type { Cause, ChainLink, ObjectPath, ReleaseStatus } from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import { ClusterViews } from '../clusters/cluster-views.js';
import type { Release } from '../database/database.js';
import { type FluxState, linkStateOf } from '../flux/flux-state.js';
import { Releases } from '../releases/releases.js';
import { causeOf } from './cause.js';
import { Disclosure } from './disclosure.js';
import { rolloutOf } from './rollout.js';
import { type Standing, Standings } from './standings.js';

const releaseStates: Record<Cause['level'], ChainLink['state']> = {
  ok: 'ready',
  waiting: 'progressing',
  failing: 'failing',
  unknown: 'progressing',
};

/** Says how a Release is doing and why, from the index alone. */
@Injectable()
export class Statuses {
  constructor(
    private readonly releases: Releases,
    private readonly views: ClusterViews,
    private readonly standings: Standings,
  ) {}

  async standing(caller: Caller, path: ObjectPath): Promise<Standing> {
    const row = await this.releases.visible(caller, path);
    return this.standings.of(this.views.cluster(caller, path.cluster), row);
  }

  async get(caller: Caller, path: ObjectPath): Promise<ReleaseStatus> {
    return describe(caller, await this.standing(caller, path));
  }
}

export function describe(caller: Caller, standing: Standing): ReleaseStatus {
  const { row, live, chain, sync, stale, unwatched, expectation } = standing;
  const disclosure = new Disclosure(caller, standing);
  const sees = (release: Release): boolean => caller.can('viewer', release.cluster, release.targetNamespace);
  const cause = causeOf(standing, sees);
  const rollout = rolloutOf(standing, cause);

  const link = (
    { kind, namespace, name, conditions }: Pick<FluxState, 'namespace' | 'name' | 'conditions'> & { kind: string },
    state: ChainLink['state'],
  ): ChainLink => ({
    kind,
    namespace,
    name,
    state,
    conditions: conditions.map(({ type, status, reason, message, lastTransitionTime: time }) => {
      return { type, status, reason, message: disclosure.message(message), time };
    }),
    warnings: standing.warnings
      .filter((about) => about.kind === kind && about.namespace === namespace && about.name === name)
      .map((warning) => disclosure.warning(warning)),
  });
  const fluxLink = (state: FluxState): ChainLink => link(state, linkStateOf(state));
  const ownState = live?.status.phase === 'SUSPENDED' ? 'suspended' : releaseStates[cause.level];
  // The cluster renders the notes with the secrets in them.
  const reported = disclosure.isFull ? live?.status.usage : undefined;
  return {
    rollout: { ...rollout, cause: disclosure.cause(rollout.cause) },
    cause: disclosure.cause(cause),
    stale: stale ? { reason: stale.reason, since: stale.since?.toISOString() ?? null } : null,
    unwatched: Object.values(unwatched),
    sync: sync.map(fluxLink),
    chain: live ? [link({ ...row, kind: 'Release', conditions: [] }, ownState), ...chain.map(fluxLink)] : [],
    usage: reported && Object.keys(reported).length > 0 ? reported : expectation.usage,
    canReconcile: chain.length + sync.length > 0 && caller.can('developer', row.cluster, row.targetNamespace),
  };
}
