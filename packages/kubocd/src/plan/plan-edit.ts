import { checkGrants } from './checks/grants.js';
import { checkNames } from './checks/names.js';
import { checkSecretsInGit, checkStandIns } from './checks/secrets.js';
import { checkContextEdit } from './context-edit.js';
import { isDocument, readDocument, type Document } from './document.js';
import { error, toFindings, warning } from './finding.js';
import type { PlanInput } from './input.js';
import type { EditPlan } from './output.js';
import { planRelease, type Judged } from './release/plan-release.js';
import { maskDocument } from './secrets/document.js';
import { rulesFor } from './secrets/rules.js';

/** Renders and checks one edit. Bad input becomes a finding, and nothing in the result holds a secret. */
export function planEdit(input: PlanInput): EditPlan {
  const action = input.after === undefined ? 'delete' : input.before === undefined ? 'create' : 'edit';
  const read = [input.before, input.after].map((text) =>
    text === undefined ? text : readDocument(text, input.namespace),
  );
  const [before, after] = read.map((each) => (each && isDocument(each) ? each : undefined));
  const subject = (before ?? after)?.subject;
  const planOf = ({ observations, ...sides }: Judged): EditPlan => {
    return { action, subject, ...sides, findings: toFindings(input.cluster.name, subject, observations) };
  };

  // A text that is refused here gets no stand-ins either, or they would serve to test guesses at another's secret.
  const refused = checkGrants(input, before, after);
  const unreadable = read.flatMap((each) => (each && !isDocument(each) ? each : []));
  if (refused.length + unreadable.length > 0) return planOf({ observations: [...refused, ...unreadable] });
  if (!subject) return planOf({ observations: [error('document-invalid', 'The edit has no document.')] });
  return planOf(subject.kind === 'Release' ? planRelease(input, before, after) : planSetting(input, before, after));
}

/** A Context or a Namespace. */
function planSetting(input: PlanInput, before?: Document, after?: Document): Judged {
  const rules = rulesFor(input).context;
  const observations = [
    ...(after ? checkNames(after.subject) : []),
    ...checkStandIns(before, after),
    ...checkSecretsInGit(input, rules, before, after),
  ];
  if ((before ?? after)?.subject.kind === 'Context') observations.push(...checkContextEdit(input, before, after));
  else if (before && !after) {
    const message = `Deleting a Namespace deletes everything in it. Type its name, ${before.subject.name}, to confirm.`;
    observations.push(warning('uninstall', message));
  }
  return {
    before: before && { document: maskDocument(before.text, rules) },
    after: after && { document: maskDocument(after.text, rules) },
    observations,
  };
}
