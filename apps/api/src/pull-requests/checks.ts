import type { Route } from '@slipway/contracts';
import { keyOf } from '@slipway/kubocd/gitops';
import { info, warning, type Observation } from '@slipway/kubocd/plan';
import type { Caller } from '../auth/caller.js';
import type { Database } from '../database/database.js';
import type { DraftEdit } from '../plans/draft-edit.js';
import { summaryOf } from './summary.js';

export const openPullRequestCode = 'open-pull-request';

/** What these edits mean for the pull requests that are open on their documents: one list for each. */
export async function checkPullRequests(
  database: Database,
  caller: Caller,
  { cluster, route, drafts }: { cluster: { name: string; delivery: Route[] }; route: Route; drafts: DraftEdit[] },
): Promise<Observation[][]> {
  if (route !== 'pull-request' && !cluster.delivery.includes('pull-request')) return [];
  const name = { in: drafts.flatMap(({ ref }) => ref?.name ?? []) };
  const proposals = await database.proposal.findMany({
    where: {
      cluster: cluster.name,
      name,
      standing: 'current',
      pullRequest: { state: 'open' },
      ...caller.visible('scope'),
    },
    include: { pullRequest: true },
  });
  return drafts.map(({ ref }) =>
    proposals
      .filter(({ kind, namespace, name: own }) => ref && keyOf(ref) === `${kind}/${namespace}/${own}`)
      .map((proposal) => {
        const { actor } = summaryOf(proposal).entry;
        const start = `Pull request #${proposal.pullRequest.number} has an edit of this ${proposal.kind} by ${actor.name}`;
        if (route !== 'pull-request') return info(openPullRequestCode, `${start}. It may conflict with this one.`);
        const report = actor.id === caller.person.id ? info : warning;
        return report(
          openPullRequestCode,
          `${start}. This text replaces it there, unless this Change has other documents or another target namespace.`,
        );
      }),
  );
}
