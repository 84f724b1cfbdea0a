import { error, skipped, toFindings, type Finding, type Observation } from '../finding.js';
import type { EditPlan } from '../output.js';
import { checkHelmReleases, checkHosts, checkObjects } from './claims.js';
import { checkCrdsInUse, checkKindsServed, checkSharedCrds } from './crds.js';
import { Namespaces } from './namespaces.js';
import { keyOf } from './claimants.js';
import { Neighbourhood, type Surroundings } from './neighbourhood.js';
import { Roles } from './roles.js';

const CHECKS = [checkHelmReleases, checkObjects, checkHosts, checkSharedCrds, checkCrdsInUse, checkKindsServed];

/**
 * The checks that need a cluster's other Releases: one list of findings for each plan. The plans see each other.
 * It renders nothing, and its time is linear in the number of Releases and plans together.
 */
export function checkNeighbours(plans: readonly EditPlan[], surroundings: Surroundings): Finding[][] {
  const around = new Neighbourhood(surroundings, plans);
  const roles = new Roles(around);
  const namespaces = new Namespaces(around);
  const standing = around.standing.byKey;
  const created = new Set<string>();

  const check = (plan: EditPlan): Observation[] => {
    const { subject, action, before, after } = plan;
    // A plan with neither side was refused outright, and its author is to learn nothing of the cluster.
    if (!subject || (!before && !after)) return [];
    if (subject.kind !== 'Release') return namespaces.check(plan);
    if (action === 'create' && (standing.has(keyOf(subject)) || created.has(keyOf(subject)))) {
      const message = `The name ${subject.name} is taken in the namespace ${subject.namespace}. Choose another, or edit that Release.`;
      return [error('name-taken', message, ['metadata', 'name'])];
    }
    if (action === 'create') created.add(keyOf(subject));
    if (after && !after.footprint?.renders) return namespaces.check(plan);
    const move = { before: before?.footprint ?? standing.get(keyOf(subject)), after: after?.footprint };
    const unseen = around.incomplete - (move.after?.complete === false ? 1 : 0);
    return [
      ...namespaces.check(plan),
      ...roles.check(move),
      ...CHECKS.flatMap((each) => each(move, around)),
      ...(unseen > 0 ? [skipped('against every other Release', 'some on this cluster do not render in full')] : []),
    ];
  };
  return plans.map((plan) => toFindings(surroundings.cluster.name, plan.subject, check(plan)));
}
