import { readRelease, type ClusterSettings, type Release } from '../../index.js';
import { jsonAt } from '../../json.js';
import { checkContexts } from '../checks/contexts.js';
import { checkCrds } from '../checks/crds.js';
import { checkCuration } from '../checks/curation.js';
import { checkDeveloperFields } from '../checks/developer-fields.js';
import { checkExponents } from '../checks/exponent.js';
import { checkEvaluatedText, checkExpressionResults, checkExpressions } from '../checks/expressions.js';
import { checkHarm } from '../checks/harm.js';
import { checkInjection } from '../checks/injection.js';
import { checkLeftovers } from '../checks/leftovers.js';
import { checkModuleNames, checkNames } from '../checks/names.js';
import { checkReach } from '../checks/reach.js';
import { checkReleaseFields } from '../checks/release-fields.js';
import { checkRendering } from '../checks/rendering.js';
import { checkDefaultSecrets, checkSecretsInGit, checkStandIns } from '../checks/secrets.js';
import { checkUninstall } from '../checks/uninstall.js';
import { checkUnusedParameters } from '../checks/unused.js';
import { checkUpgrade } from '../checks/upgrade.js';
import { checkVariables } from '../checks/variables.js';
import { malformed, type Document } from '../document.js';
import { info, type Observation } from '../finding.js';
import type { PackageChoice, PlanInput } from '../input.js';
import type { PlanSide } from '../output.js';
import { maskDocument } from '../secrets/document.js';
import { rulesFor } from '../secrets/rules.js';
import { attempt } from './attempt.js';
import { MaskedSide } from './masked.js';
import { Trials } from './neutral.js';
import { draftOf, isRendered, renderSide, type Draft, type ReleaseEdit } from './side.js';

/** A plan whose findings have no ids yet. */
export interface Judged {
  before?: PlanSide;
  after?: PlanSide;
  observations: Observation[];
}

/** These need no render, and a refusal among them prevents one: a forbidden expression must never run. */
const CHECKS_OF_RIGHTS = [checkCuration, checkDeveloperFields, checkExpressions];

/** What the cluster will do. A change in a Context brings these about just as an edit of the Release does. */
const CHECKS_OF_EFFECTS = [
  checkContexts,
  checkModuleNames,
  checkUninstall,
  checkLeftovers,
  checkHarm,
  checkCrds,
  checkExponents,
];

const CHECKS_OF_THE_EDIT = [
  checkReach,
  checkReleaseFields,
  checkExpressionResults,
  checkDefaultSecrets,
  checkUnusedParameters,
  checkUpgrade,
];

export function planRelease(input: PlanInput, before?: Document, after?: Document): Judged {
  const { cluster, actor, alteredFields, packages = {} } = input;
  const rules = rulesFor(input, [packages.before, packages.after]);
  // A refused text goes to the audit trail too, and a slip in its Package's name must not lay its secrets open there.
  const isBlind = [rules.parameters.schema].flat().length === 0;
  const textRules = isBlind ? { ...rules.parameters, secretFields: ['*'] } : rules.parameters;
  const textOnly = (observations: Observation[]): Judged => ({
    before: before && { document: maskDocument(before.text, textRules) },
    after: after && { document: maskDocument(after.text, textRules) },
    observations,
  });

  const release = after && attempt(() => readRelease(after.object), malformed);
  if (release && !('spec' in release)) return textOnly([release]);
  const drafts: ReleaseEdit<Draft> = {
    before: before && standingDraft(before, packages.before, input.settingsBefore ?? cluster.settings),
    after: after && release && draftOf(after, release, packages.after ?? NOT_GIVEN, cluster.settings),
    cluster,
    actor,
    alteredFields,
    rules,
  };
  const badNames = after ? checkNames(after.subject) : [];
  const early = [
    ...checkVariables(input, before, after),
    ...CHECKS_OF_RIGHTS.flatMap((check) => check(drafts)),
    ...checkStandIns(before, after),
    ...badNames,
  ];
  if (early.some(({ forbidden }) => forbidden) || badNames.length > 0) return textOnly(early);

  const edit = rendered(drafts);
  const trials = isRendered(edit.after) ? new Trials(edit.after) : undefined;
  const evaluated = trials ? checkEvaluatedText(edit, trials) : [];
  // What such a text made of the render could tell its author about a secret, so none of it is shown.
  if (evaluated.some(({ forbidden }) => forbidden)) return textOnly(evaluated);

  return judged(edit, input.previews ?? true, [
    ...early,
    ...evaluated,
    ...checkSecretsInGit(input, rules.parameters, before, after, edit.after?.preview?.parameters),
    ...(trials ? checkInjection(edit, trials) : []),
    ...CHECKS_OF_THE_EDIT.flatMap((check) => check(edit)),
  ]);
}

const NOT_GIVEN = { unavailable: 'It is not in the catalog.' };

/** A Release that is there already. Even a malformed one must be open to repair and to deletion. */
export function standingDraft(document: Document, choice: PackageChoice | undefined, settings: ClusterSettings): Draft {
  const release = attempt(() => readRelease(document.object));
  if (release) return draftOf(document, release, choice ?? NOT_GIVEN, settings);
  const { name, namespace, targetNamespace, package: source = { repository: '', tag: '' } } = document.subject;
  const isProtected = jsonAt(document.object, 'spec', 'protected') === true;
  const spec = { package: source, targetNamespace, protected: isProtected };
  const outline: Release = { apiVersion: '', kind: 'Release', metadata: { name, namespace }, spec };
  return draftOf(document, outline, { unavailable: 'The Release as it stands is malformed.' }, settings);
}

export function rendered(drafts: ReleaseEdit<Draft>): ReleaseEdit {
  const before = drafts.before && renderSide(drafts.before, drafts.cluster, true);
  const installed = before?.modules.map(({ name }) => name) ?? false;
  return { ...drafts, before, after: drafts.after && renderSide(drafts.after, drafts.cluster, installed) };
}

/** Adds the checks of effects to those already made, and masks all that leaves. */
export function judged(edit: ReleaseEdit, withPreviews: boolean, made: Observation[]): Judged {
  const [before, after] = [edit.before, edit.after].map((side) => side && new MaskedSide(side, edit.rules));
  const explained = new Set(made.filter(({ severity }) => severity === 'error').map(({ field }) => field.join('.')));
  const failures = edit.after && after ? checkRendering(edit.after, after, edit.actor) : [];
  const observations = [
    // An upgrade's own finding says more about a parameter than the schema's complaint.
    ...failures.filter(({ code, field }) => code !== 'parameters-invalid' || !explained.has(field.join('.'))),
    ...made,
    ...CHECKS_OF_EFFECTS.flatMap((check) => check(edit)),
  ];
  if (withPreviews && edit.after?.preview && !after?.preview) {
    const message =
      'The Release renders, but not with stand-ins for its secrets, so there is no preview. The checks ran on the real values.';
    observations.push(info('preview-partial', message));
  }

  const shown = (masked: MaskedSide): PlanSide => {
    const { footprint } = masked;
    return withPreviews
      ? { document: masked.document, preview: masked.preview, footprint }
      : { document: '', footprint };
  };
  return {
    before: before && shown(before),
    after: after && shown(after),
    observations: observations.map((observation) => {
      const { message, detail } = [before, after].reduce((each, side) => side?.scrubbed(each) ?? each, observation);
      return { ...observation, message, ...(detail && { detail }) };
    }),
  };
}
