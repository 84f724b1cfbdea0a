import { eventsOf } from '../changes/audit-events.js';
import { refOf } from '../changes/change-records.js';
import type { ChangeHeader } from '../changes/delivery-route.js';
import type { Prisma } from '../database/database.js';
import type { ClusterPlan } from '../plans/cluster-planner.js';
import { openPullRequestCode } from './checks.js';
import type { Summary } from './summary.js';

export type NewProposal = Omit<Prisma.ProposalCreateManyInput, 'branch'>;

export function proposalsOf({ id, actor, message }: ChangeHeader, plan: ClusterPlan): NewProposal[] {
  const firstContext = plan.drafts.findIndex(({ ref }) => ref?.kind === 'Context');
  return eventsOf(plan, actor, { edits: [], message }).map((entry, at) => {
    const summary: Summary = {
      entry,
      findings: plan.findings
        .filter(({ edit, code }) => edit === plan.drafts[at]?.index && code !== openPullRequestCode)
        .map(({ severity, message: text, release }) => ({
          severity,
          message: release ? `${release.name}: ${text}` : text,
        })),
      affected: at === firstContext ? plan.affected.map(({ subject }) => `${subject?.namespace}/${subject?.name}`) : [],
    };
    return {
      ...refOf(entry),
      changeId: id,
      cluster: plan.cluster.name,
      scope: entry.scope ?? '',
      summary: JSON.stringify(summary),
    };
  });
}
