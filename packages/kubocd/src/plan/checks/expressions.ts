import {
  explainContext,
  formatPath,
  parametersTemplateText,
  schemaDefaults,
  type JsonObject,
  type Path,
} from '../../index.js';
import { withValueAt } from '../../editing/index.js';
import { jsonAt, mapAt } from '../../json.js';
import { error, info, refusal, type Observation } from '../finding.js';
import { leavesOf } from '../leaves.js';
import { attempt } from '../release/attempt.js';
import { isEvaluated, neutralised, type Trials } from '../release/neutral.js';
import { isRendered, type Draft, type ReleaseEdit } from '../release/side.js';
import { scalarsOf, templateScalarsOf } from '../scalars.js';
import { isSecretField, isSecretValue } from '../secrets/detect.js';
import { actionsOf, beyond, faultOf, type Action } from './expression-syntax.js';

const PARAMETERS = ['spec', 'parameters'];

interface PlacedAction extends Action {
  path: Path;
}

/** KuboCD runs the JSON text of all the parameters as one template, so an action can start in one field and end in another. */
function actionsIn({ release }: Draft): PlacedAction[] {
  const text = attempt(() => parametersTemplateText(release)) ?? '';
  const actions = actionsOf(text);
  if (actions.length === 0) return [];
  const scalars = (typeof release.spec.parameters === 'string' ? templateScalarsOf(text) : scalarsOf(text)) ?? [];
  const paths: Path[] = [];
  for (const { start, end, path } of scalars) for (let offset = start; offset < end; offset++) paths[offset] = path;
  return actions.map((action) => {
    const path = paths[action.offset];
    // Moved to another field, an expression shows its value somewhere new. One outside any field keeps to its neighbours.
    const place = path ? path.filter((step) => typeof step === 'string') : linesAbove(text, action.offset);
    return { ...action, path: path ?? [], meaning: JSON.stringify(place) + action.meaning };
  });
}

/** The line's own start, and each less indented line before it: the keys that it is under. */
function linesAbove(text: string, offset: number): string[] {
  const lines = text
    .slice(Math.max(0, offset - 20_000), offset)
    .split('\n')
    .reverse();
  let depth = Infinity;
  return lines.filter((line) => {
    const indent = line.search(/\S/);
    if (indent < 0 || indent >= depth) return false;
    depth = indent;
    return true;
  });
}

/** A developer's expression may read the Release and Context values that are not secret, and no more. */
export function checkExpressions(edit: ReleaseEdit<Draft>): Observation[] {
  const { before, after, actor } = edit;
  if (actor.role === 'platform' || !after) return [];
  const actions = actionsIn(after);
  const added = actions.length > 0 && before ? beyond(actions, actionsIn(before)) : actions;
  if (added.length === 0) return [];
  const secrets = secretContextPaths(after, edit);
  const readable = ([root, ...path]: string[]): boolean => {
    // The status can hold the whole Context.
    if (root === 'Release') return path.length > 0 && path[0] !== 'status';
    const overlaps = (secret: Path): boolean =>
      secret.every((step, index) => index >= path.length || String(step) === path[index]);
    return (
      root === 'Context' &&
      path.length > 0 &&
      !secrets.some(overlaps) &&
      !isSecretField(path, undefined, edit.rules.context)
    );
  };
  const refused = new Set<string>();
  return added.flatMap((action) => {
    const fault = faultOf(action, readable);
    if (fault === undefined || refused.has(formatPath(action.path))) return [];
    refused.add(formatPath(action.path));
    const message = `A developer cannot use this expression: ${fault}. It may read .Release and Context values that are not secret, with simple text functions. For literal braces, write {{\`{{\`}}.`;
    return refusal('expression-forbidden', message, [...PARAMETERS, ...action.path]);
  });
}

function secretContextPaths({ release, settings, package: loaded }: Draft, { rules }: ReleaseEdit<Draft>): Path[] {
  const values = attempt(() => explainContext(release, settings, loaded?.definition))?.values ?? [];
  const context = values.reduce((all, { path, value }) => withValueAt(all, path, value) as JsonObject, {});
  return leavesOf(context)
    .filter((leaf) => isSecretValue(leaf, rules.context))
    .map(({ path }) => path);
}

/** The result of an expression is pasted into that JSON text, where a quote in it starts new fields. */
export function checkExpressionResults({ after }: ReleaseEdit): Observation[] {
  if (!isRendered(after)) return [];
  const written = mapAt(after.release.spec.parameters);
  const leaves = leavesOf(written);
  const expressions = leaves.filter(({ value }) => String(value).includes('{{'));
  if (expressions.length === 0 || leaves.some(({ path }) => path.join().includes('{{'))) return [];
  const defaults = schemaDefaults(after.package.definition.schema.parameters);
  const { parameters } = after.preview;
  const stray =
    leaves.find(({ path }) => jsonAt(parameters, ...path) === undefined) ??
    leavesOf(parameters).find(({ path }) => [written, defaults].every((each) => jsonAt(each, ...path) === undefined));
  // Blocks that span fields are how a platform engineer makes a parameter optional.
  if (!stray || actionsIn(after).some(({ kind }) => kind !== 'action')) return [];
  const message =
    "An expression's result adds or removes parameters, as its quotes end the text that it stands in. Do not quote inside an expression.";
  return [error('injection', message, [...PARAMETERS, ...(expressions[0]?.path ?? [])])];
}

/**
 * Charts run some values through `tpl`, where `lookup` works. The user's part in those texts is what is missing
 * from them once the user's special characters are letters, however the Package cut and joined the pieces.
 */
export function checkEvaluatedText({ before, actor }: ReleaseEdit, trials: Trials): Observation[] {
  const { side, suspects } = trials;
  if (side.tplTexts.length === 0 || suspects.length === 0) return [];
  const neutral = trials.neutral.preview
    ? trials.neutral
    : trials.render(suspects, (text) => (/[{}\\]/.test(text) ? neutralised(text, /\{(?!")|\}\}|\\/g) : text));
  const actions = side.tplTexts.flatMap(actionsOf);
  const theirs = new Set(beyond(actions, neutral.tplTexts.flatMap(actionsOf)));
  const added = beyond(actions, before?.tplTexts.flatMap(actionsOf) ?? []).filter((action) => theirs.has(action));
  if (added.length === 0) return [];

  const evaluated = suspects.filter(({ text }) => isEvaluated(side, text));
  const readable = ([root]: string[]): boolean => root === 'Release';
  const isAllowed = (action: Action): boolean => actor.role === 'platform' || faultOf(action, readable) === undefined;
  const nameOf = (field: Path): string => (field.length > 2 ? formatPath(field.slice(2)) : 'a text that you wrote');
  if (added.every(isAllowed)) {
    return evaluated.map(({ field }) =>
      info(
        'text-evaluated',
        `The chart runs ${nameOf(field)} as a Helm template, so its braces do not stay as they are.`,
        field,
      ),
    );
  }
  // The message names no function or value: a text that is run can make up another from a secret, and run that too.
  const field = (evaluated.find(({ text }) => !actionsOf(text).every(isAllowed)) ?? evaluated[0])?.field ?? PARAMETERS;
  const message = `The chart runs ${nameOf(field)} as a Helm template, where a developer may only read .Release, with simple text functions. For literal braces, write {{\`{{\`}} in the text.`;
  return [refusal('expression-forbidden', message, field)];
}
