import type { Change, ChangeProblem, ChangeRequest, Conflict } from '@slipway/contracts';
import { Problem } from '../http/problem.js';
import { type FullPlan, publishFindings } from '../plans/planner.js';
import { unreadCode } from '../plans/source-checks.js';

const maxMessagesQuoted = 5;

interface Reason {
  message: string;
  /** The index of the edit that it concerns, unless it concerns them all. */
  edit?: number;
}

export class Refusal extends Problem {
  constructor(
    status: number,
    private readonly reasons: Reason[],
    members: ChangeProblem = {},
  ) {
    super(status, summary(reasons), members);
  }

  /** Whoever may read one edit's audit entry may have no grant on the Change's other edits. */
  causeFor(index: number): string {
    return (
      summary(this.reasons.filter(({ edit = index }) => edit === index)) || 'Another edit of this Change was refused.'
    );
  }
}

/** Why this plan must not be delivered, in the order that the API promises: 403, then 409, then 422. */
export function refusalOf(plan: FullPlan, request: ChangeRequest): Refusal | undefined {
  const { conflicts, digest: planDigest } = plan;
  const refuse = (status: number, reasons: Reason[], more: ChangeProblem = {}): Refusal =>
    new Refusal(status, reasons, { findings: publishFindings(plan.findings), ...more });

  // Measured against a newer revision, an edit seems to change fields that its author never touched.
  const outdated = conflicts.filter(({ edit }) => request.edits[edit]?.base !== undefined).map(({ edit }) => edit);
  const forbidden = plan.findings.filter((finding) => finding.forbidden && !outdated.includes(finding.edit));
  if (forbidden.length > 0) return refuse(403, forbidden);
  const breakGlass = plan.clusters.find(({ needsReason }) => needsReason);
  if (breakGlass && !request.reason) {
    const message = `On ${breakGlass.cluster.name}, ${breakGlass.route} is a break-glass route: give a reason.`;
    return refuse(403, [{ message, edit: breakGlass.drafts[0]?.index }]);
  }

  if (conflicts.length > 0) return refuse(409, conflicts, { conflicts });
  if (request.planDigest !== undefined && request.planDigest !== planDigest) {
    const message =
      'A Package, Context or Config has changed since the preview. Look at the new preview, then submit again.';
    return refuse(409, [{ message }], { planDigest });
  }

  // A cluster that cannot be read is a failed delivery, not a fault in the Change.
  const errors = plan.findings.filter(({ severity, code }) => severity === 'error' && code !== unreadCode);
  if (errors.length > 0) return refuse(422, errors);
  const acknowledged = new Set(request.acknowledge);
  const warnings = plan.findings.filter(({ severity, id }) => severity === 'warning' && !acknowledged.has(id));
  const unacknowledged = warnings.map(({ message, edit }) => ({ message: `Not acknowledged: ${message}`, edit }));
  return warnings.length > 0 ? refuse(422, unacknowledged) : undefined;
}

/** The Change if every delivery succeeded; otherwise throws with each outcome. */
export function answerFor(change: Change, conflicts: Conflict[] = []): Change {
  const undone = change.outcomes.filter(({ state }) => state !== 'delivered' && state !== 'proposed');
  if (undone.length === 0) return change;
  const reasons = undone.map(({ cluster, state, cause }) => {
    const unclear =
      state === 'pending' ? ' It may yet have landed; Slipway is finding out, and the audit trail will say.' : '';
    return { message: `${cluster}: ${cause ?? 'The delivery has not finished.'}${unclear}` };
  });
  const status = change.outcomes.every(({ state }) => state === 'conflict') ? 409 : 502;
  throw new Problem(status, summary(reasons), { ...change, conflicts } satisfies ChangeProblem);
}

function summary(reasons: Reason[]): string {
  const more = reasons.length > maxMessagesQuoted ? [`And ${reasons.length - maxMessagesQuoted} more.`] : [];
  return [...reasons.slice(0, maxMessagesQuoted).map(({ message }) => message), ...more].join('\n');
}
