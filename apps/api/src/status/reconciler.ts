import { Injectable } from '@nestjs/common';
import type { ObjectPath, Reconciled } from '@slipway/contracts';
import { AuditTrail } from '../audit/audit-trail.js';
import type { Caller } from '../auth/caller.js';
import { Feeds } from '../clusters/feeds.js';
import { fluxKinds, type FluxState, linkStateOf } from '../flux/flux-state.js';
import { Problem } from '../http/problem.js';
import { fieldManager } from '../kubernetes/field-managers.js';
import { type KubeApi, statusOf } from '../kubernetes/kube-api.js';
import { Statuses } from './statuses.js';

/** Asks Flux to try again now, as `flux reconcile` does. KuboCD follows, since it watches the objects that it owns. */
@Injectable()
export class Reconciler {
  constructor(
    private readonly statuses: Statuses,
    private readonly feeds: Feeds,
    private readonly audit: AuditTrail,
  ) {}

  async reconcile(caller: Caller, path: ObjectPath): Promise<Reconciled> {
    const { row, chain, sync } = await this.statuses.standing(caller, path);
    const { targetNamespace: scope, repository, tag } = row;
    const event = { actor: caller.person, action: 'reconcile', ...path, kind: 'Release', scope, repository, tag };
    if (!caller.can('developer', path.cluster, scope)) {
      const cause = `This needs the developer role in ${scope} on ${path.cluster}.`;
      await this.audit.record({ ...event, message: 'Asked Flux to reconcile', outcome: 'refused', cause });
      throw new Problem(403, cause);
    }
    // A Kustomization serves many Releases, so it is disturbed only for one that it has yet to bring.
    const targets = [...(row.drift === 'in-sync' && chain.length > 0 ? [] : sync), ...chain];
    const feed = this.feeds.apiOf(path.cluster);
    if (!feed || targets.length === 0)
      throw new Problem(409, 'Slipway sees no Flux object for this Release, so there is nothing to ask.');

    const objects = targets.map(({ kind, namespace, name }) => `${kind} ${namespace}/${name}`);
    const message = `Asked Flux to reconcile ${objects.join(', ')}`;
    try {
      const api = await feed.api();
      const token = new Date().toISOString();
      for (const target of targets) await annotate(api, target, token);
    } catch (error) {
      const hint = statusOf(error) === 403 ? ' Bind the ClusterRole slipway-reconcile of deploy/rbac.yaml.' : '';
      const cause = (error as Error).message + hint;
      await this.audit.record({ ...event, message, outcome: 'failed', cause });
      throw new Problem(502, cause);
    }
    await this.audit.record({ ...event, message });
    return { objects };
  }
}

async function annotate(api: KubeApi, state: FluxState, token: string): Promise<void> {
  const { apiVersion, kind, namespace, name } = state;
  // helm-controller makes no further attempt once its retries are used up, unless their count is reset.
  const resets = kind === 'HelmRelease' && linkStateOf(state) === 'failing';
  const annotations = {
    'reconcile.fluxcd.io/requestedAt': token,
    ...(resets && { 'reconcile.fluxcd.io/resetAt': token }),
  };
  await api.call(`/apis/${apiVersion}/namespaces/${namespace}/${fluxKinds[kind].plural}/${name}`, {
    method: 'PATCH',
    query: { fieldManager },
    headers: { 'content-type': 'application/merge-patch+json' },
    body: JSON.stringify({ metadata: { annotations } }),
  });
}
