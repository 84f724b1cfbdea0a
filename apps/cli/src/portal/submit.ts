import type { Change, ChangeRequest, Edit, Plan } from '@slipway/contracts';
import type { SubmitOptions } from './commands.js';
import { formatOutcome, formatPlan, type PlaceOf } from './format-plan.js';
import { type Portal, Refused } from './portal.js';

/** What only the command that made the edits knows. */
interface Origin {
  defaultMessage: (plan: Plan) => string;
  placeOf?: PlaceOf;
}

/** Prints the plan and then, unless it is a dry run, submits exactly what was printed. */
export async function reviewAndSubmit(
  portal: Portal,
  edits: Edit[],
  options: SubmitOptions,
  { defaultMessage, placeOf }: Origin,
): Promise<void> {
  const { delivery, acknowledge, reason, json, dryRun } = options;
  const plan = await portal.call<Plan>('/api/plans', { edits, delivery });
  const hasErrors = plan.findings.some(({ severity }) => severity === 'error');
  if (!json) console.log(formatPlan(plan, placeOf));
  if (dryRun) {
    if (json) console.log(JSON.stringify(plan, null, 2));
    if (hasErrors) process.exitCode = 1;
    return;
  }

  const message = options.message ?? defaultMessage(plan);
  const request: ChangeRequest = { edits, delivery, message, acknowledge, reason, planDigest: plan.planDigest };
  try {
    const change = await portal.call<Change>('/api/changes', request);
    console.log(json ? JSON.stringify(change, null, 2) : change.outcomes.map(formatOutcome).join('\n'));
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    const { outcomes } = error.problem as Partial<Change>;
    if (json) console.log(JSON.stringify(error.problem, null, 2));
    else if (outcomes) console.log(outcomes.map(formatOutcome).join('\n'));
    if (error.problem.status !== 422 || hasErrors) throw error;
    const warnings = plan.findings.filter(({ severity }) => severity === 'warning').map(({ id }) => id);
    throw new Error(`Nothing was delivered. To accept the warnings, add --acknowledge ${warnings.join(',')}`);
  }
}
