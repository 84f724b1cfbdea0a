import { error, info, refusal, warning, type Observation } from '../finding.js';
import { changesPackage, type Draft, type ReleaseEdit } from '../release/side.js';
import { sentence } from '../wording.js';

const FIELD = ['spec', 'package'];

/** Whether the Package is at hand, and whether the catalog lets this actor move to it. */
export function checkCuration(edit: ReleaseEdit<Draft>): Observation[] {
  const { before, after, actor } = edit;
  const missing = [after, before].find((draft) => draft && !draft.package);
  const findings = missing ? [unavailable(missing, actor.role === 'platform')] : [];
  if (!after) return findings;

  const { blocked, withheld, deprecated } = after.curation;
  const moves = changesPackage(edit);
  if (moves && withheld !== undefined && actor.role !== 'platform') {
    const message = `${nameOf(after)} is not open to developers here. ${sentence(withheld)} Choose one from the catalog.`;
    findings.push(refusal('package-withheld', message, FIELD));
  } else if (blocked !== undefined) {
    const message = `${nameOf(after)} is blocked. ${sentence(blocked)} Choose another version.`;
    findings.push((moves ? error : warning)('package-blocked', message, [...FIELD, 'tag']));
  } else if (deprecated !== undefined) {
    const message = `${nameOf(after)} is deprecated. ${sentence(deprecated)}`;
    findings.push((moves ? warning : info)('package-deprecated', message, [...FIELD, 'tag']));
  }
  return findings;
}

function nameOf({ release }: Draft): string {
  return `${release.spec.package.repository}:${release.spec.package.tag}`;
}

function unavailable(draft: Draft, isPlatform: boolean): Observation {
  const cause = `The Package ${nameOf(draft)} is not available. ${sentence(draft.unavailable ?? '')}`;
  return isPlatform
    ? warning('package-unavailable', `${cause} Without it the Release cannot be previewed or checked.`, FIELD)
    : refusal('package-unavailable', `${cause} Only a platform engineer can change such a Release.`, FIELD);
}
