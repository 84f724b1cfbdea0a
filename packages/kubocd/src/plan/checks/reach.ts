import { refusal, skipped, type Observation } from '../finding.js';
import { matchesAny } from '../patterns.js';
import { labelOf } from '../release/objects.js';
import {
  changesPackage,
  despiteSchemas,
  hasManifests,
  isComplete,
  type ReleaseEdit,
  type Side,
} from '../release/side.js';
import { listed } from '../wording.js';

const REMEDY = 'Ask a platform engineer to make this change, or to let the Package reach outside.';

/** All that a developer's Release renders must fall in their namespaces, before and after the edit. */
export function checkReach(edit: ReleaseEdit): Observation[] {
  const { before, after, actor, cluster } = edit;
  if (actor.role === 'platform') return [];
  // Parameters or a Context that went bad must be open to repair, which must not remove anything outside either.
  const current = before && after && !changesPackage(edit) ? despiteSchemas(before, cluster) : before;
  const [was, will] = [current, after].map((side) => (side?.curation.mayReachOutside ? undefined : side));
  const outsideAfter = will ? outsideOf(will, actor.namespaces) : [];
  const outside = outsideAfter.length > 0 || !was ? outsideAfter : outsideOf(was, actor.namespaces);
  const findings: Observation[] = [];
  if (outside.length > 0) {
    const verb = outsideAfter.length > 0 ? 'would deploy' : 'deploys';
    const message = `This Release ${verb} ${listed(outside)}, outside your namespaces. ${REMEDY}`;
    findings.push(refusal('reach-forbidden', message));
  }

  const unknownBefore = was && !isComplete(was);
  // A chart that fails after the edit is an error of its own, which the developer can often put right.
  const unknownAfter = will?.modules.some((module) => !module.error && !hasManifests(will, module));
  if (unknownBefore || unknownAfter) {
    const message = `A module of this Release cannot be rendered ${unknownBefore ? 'as it is now' : 'without its chart'}, so it may reach outside your namespaces. ${REMEDY}`;
    findings.push(refusal('reach-forbidden', message));
  }

  const guessed = new Set(will?.objects.filter((each) => each.scopeGuessed && each.namespace).map(({ kind }) => kind));
  if (guessed.size > 0) {
    findings.push(skipped(`that ${listed([...guessed])} stays inside a namespace`, 'its CRD is not known'));
  }
  return findings;
}

function outsideOf({ modules, objects }: Side, granted: string[]): string[] {
  const isOutside = ({ namespace }: { namespace: string }): boolean => !namespace || !matchesAny(granted, namespace);
  return [
    ...modules.filter(isOutside).map(({ name, namespace }) => `module ${name} to ${namespace}`),
    ...objects.filter(isOutside).map((object) => `${object.namespace ? '' : 'the cluster-wide '}${labelOf(object)}`),
  ];
}
