import type { ChangeRequest } from '@slipway/contracts';
import { subjectOf } from '@slipway/kubocd/plan';
import type { AuditEvent } from '../audit/audit-trail.js';
import type { ClusterPlan } from '../plans/cluster-planner.js';

type Actor = AuditEvent['actor'];

/** One entry for each edit, still without its outcome. Documents come from the plan, so they are masked. */
export function eventsOf(
  { cluster, route, needsReason, drafts, findings }: ClusterPlan,
  actor: Actor,
  request: ChangeRequest,
): AuditEvent[] {
  const ids = new Set(request.acknowledge);
  return drafts.map(({ index, edit, ref, written, plan, current, package: resolved }) => {
    const subject = ref ?? plan.subject ?? edit.delete;
    const source = (edit.manifest === undefined ? plan.subject : written)?.package;
    const isUpgrade = plan.action === 'edit' && current && subjectOf(current.manifest)?.package?.tag !== source?.tag;
    const acknowledged = findings.filter((finding) => finding.edit === index && ids.has(finding.id));
    return {
      actor: { id: actor.id, name: actor.name },
      action: isUpgrade ? 'upgrade' : plan.action,
      message: request.message,
      cluster: cluster.name,
      scope: plan.subject?.targetNamespace ?? (subject?.kind === 'Namespace' ? subject.name : subject?.namespace),
      kind: subject?.kind,
      namespace: subject?.namespace,
      name: subject?.name,
      ...source,
      packageDigest: resolved?.digest,
      route,
      before: plan.before?.document,
      after: plan.after?.document,
      acknowledged: acknowledged.map(({ code, message }) => ({ code, message })),
      reason: needsReason ? request.reason : undefined,
    };
  });
}

/** For a Change that was refused before it had a plan: what was asked for, without any document. */
export function attemptsOf({ edits, message, delivery }: ChangeRequest, actor: Actor): AuditEvent[] {
  return edits.map(({ cluster, manifest, delete: deleted, base }) => {
    const written = manifest === undefined ? undefined : subjectOf(manifest);
    const { kind, namespace, name } = deleted ?? written ?? {};
    const action = deleted ? 'delete' : base ? 'edit' : 'create';
    return {
      actor,
      action,
      message,
      cluster,
      scope: written?.targetNamespace ?? namespace,
      kind,
      namespace,
      name,
      route: delivery,
    };
  });
}
