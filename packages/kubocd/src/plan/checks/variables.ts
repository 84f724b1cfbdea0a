import { formatPath, jsonAt } from '../../json.js';
import type { Document } from '../document.js';
import { refusal, type Observation } from '../finding.js';
import type { PlanInput } from '../input.js';
import { leavesOf } from '../leaves.js';

/** Flux fills variables into the YAML text after every check, so one could spell an expression or read its Secrets. */
export function checkVariables(
  { actor, fluxFillsVariables }: PlanInput,
  before?: Document,
  after?: Document,
): Observation[] {
  if (!fluxFillsVariables || actor.role === 'platform') return [];
  return leavesOf(after?.object)
    .filter(({ path, value }) => jsonAt(before?.object, ...path) !== value)
    .filter(({ path, value }) => [...path, value].some((text) => String(text).replaceAll('$$', '').includes('${')))
    .map(({ path }) => {
      const message = `Flux would fill in the variable in ${formatPath(path)}, which only a platform engineer may ask for. Write $\${ to keep it as text.`;
      return refusal('expression-forbidden', message, path);
    });
}
