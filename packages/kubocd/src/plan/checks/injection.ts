import { formatPath } from '../../json.js';
import { error, warning, type Observation } from '../finding.js';
import { leavesOf } from '../leaves.js';
import type { ReleaseEdit } from '../release/side.js';
import { hasSignificant, isEvaluated, neutralised, type Suspect, type Trial, type Trials } from '../release/neutral.js';
import { departuresOf, partsOf, type Departure } from './injection-difference.js';
import { isReadAsYaml } from './injection-yaml.js';

const MOST_TRIALS = 200;
/** A line break, a colon that ends a key, an anchor, or an escape, tag or expression that can spell any of them. */
const CAN_WRITE_KEYS = /\{\{|[\n\r\x85\u2028\u2029\\]|^\s*[&!]|:(?:\s|$)|["']\s*:/;
/** Kubernetes takes a number as well as a text for these. */
const TAKES_NUMBER = /cpu|memory|storage|size|port$|replica|maxSurge|maxUnavailable|minAvailable/i;

/**
 * Packages and charts paste text into YAML unquoted. One more render, with letters for the characters that YAML acts
 * on, shows whether the user's text stayed text. Only if it did not do further renders find which one.
 */
export function checkInjection({ before, actor }: ReleaseEdit, trials: Trials): Observation[] {
  const findings = trials.suspects.length > 0 ? judge(trials, trials.suspects, trials.neutral) : [];
  if (findings.length === 0) return [];
  // What an expression makes of a text is no accident, if a platform engineer wrote it or it was there before.
  const earlier = new Set(leavesOf(before?.preview?.parameters).map(({ value }) => value));
  const expressions = trials.suspects.filter(({ text }) => isEvaluated(trials.side, text));
  return findings.filter(({ field, severity }) => {
    const expression = expressions.find((suspect) => suspect.field === field);
    return !expression || (severity === 'error' && actor.role !== 'platform' && !earlier.has(expression.text));
  });
}

function departuresIn(trials: Trials, { preview }: Trial): Departure[] | undefined {
  return preview && departuresOf(partsOf(trials.side.preview), partsOf(preview));
}

function judge(trials: Trials, suspects: Suspect[], trial: Trial): Observation[] {
  const departures = departuresIn(trials, trial);
  if (departures?.every((each) => isHarmless(each, suspects))) return [];
  const [first, second] = suspects;
  if (first && !second) return judgeOne(trials, first, departures);
  if (trials.count > MOST_TRIALS) {
    const message =
      'Too many texts do not arrive as written to tell them apart. Remove quotes and line breaks from them.';
    return [error('injection', message, ['spec', 'parameters'])];
  }
  const half = suspects.length >> 1;
  return [suspects.slice(0, half), suspects.slice(half)].flatMap((group) =>
    judge(
      trials,
      group,
      trials.render(group, (text) => neutralised(text)),
    ),
  );
}

function isHarmless(departure: Departure, suspects: Suspect[]): boolean {
  const { kind, path, real } = departure;
  if (kind === 'retyped') return typeof real === 'number' && TAKES_NUMBER.test(String(path.at(-1)));
  return kind === 'value' && !suspects.some(({ text }) => CAN_WRITE_KEYS.test(text) && spells(text, departure));
}

/** Whether the text holds the key and the value that the render ended up with. */
function spells(text: string, { path, real }: Departure): boolean {
  return (
    real !== undefined &&
    text.includes(String(path.at(-1))) &&
    (real instanceof Object || text.includes(String(real ?? '')))
  );
}

function judgeOne(trials: Trials, suspect: Suspect, departures: Departure[] | undefined): Observation[] {
  const { text, field } = suspect;
  const name = formatPath(field.slice(field[1] === 'parameters' && field.length > 2 ? 2 : 1));
  const canWriteKeys = CAN_WRITE_KEYS.test(text);
  if (hasSignificant(text) && (isReadAsYaml(trials, suspect, departures) || isSplit(trials, suspect))) return [];
  if (!departures) {
    const message = `The Release renders only while ${name} has its special characters, so they are read as YAML. Remove its line breaks, quotes and colons.`;
    return canWriteKeys ? [error('injection', message, field)] : [];
  }

  const harmful = departures.filter((each) => !isHarmless(each, [suspect]));
  const altered = harmful.find(({ kind }) => kind === 'cut' || kind === 'retyped');
  if (/^\s*\*\w|[[{,:]\s*\*\w/.test(text) && departures.length > 0) {
    const message = `${name} is pasted unquoted into ${departures[0]?.path[0]}, where its * reads another value as a YAML alias. Remove the *.`;
    return [error('injection', message, field)];
  }
  // Once the text has left its place, another value that differs is taken as overwritten, not as derived from it.
  const mayOverwrite = /[:&]|\n\s*- /.test(text) && !isEvaluated(trials.side, text);
  const injected = canWriteKeys
    ? (harmful.find(({ kind }) => kind === 'structure' || kind === 'value') ??
      (altered && mayOverwrite && departures.find(({ kind }) => kind === 'value')))
    : hasSignificant(text) && harmful.find((each) => each.kind === 'structure' && spells(text, each));
  if (injected) {
    const message = `${name} is pasted unquoted into ${injected.path[0]}, where it adds, removes or replaces keys. Remove its line breaks, quotes and colons, or have the Package quote it.`;
    return [error('injection', message, field)];
  }
  if (!altered) return [];
  const fate = altered.kind === 'cut' ? 'cuts it short' : `reads it as ${typeOf(altered)}`;
  const message = `${name} is pasted unquoted into ${altered.path[0]}, where YAML ${fate}. Choose another text, or have the Package quote it.`;
  return [warning(altered.kind === 'cut' ? 'text-cut' : 'text-retyped', message, field)];
}

function typeOf({ real }: Departure): string {
  if (real === null) return 'null';
  return Array.isArray(real) ? 'a list' : `a ${typeof real === 'object' ? 'map' : typeof real}`;
}

/** Whether a template, not YAML, divides the text at its commas or line breaks, and each piece then stays text. */
function isSplit(trials: Trials, suspect: Suspect): boolean {
  return ['\n', ','].some((separator) => {
    if (!suspect.text.includes(separator)) return false;
    const pieces = suspect.text.split(separator).map((piece) => (hasSignificant(piece) ? neutralised(piece) : piece));
    const { preview } = trials.render([suspect], () => pieces.join(separator));
    const arrived = preview && departuresOf(partsOf(trials.side.preview), partsOf(preview));
    if (!arrived?.every((each) => isHarmless(each, [suspect]))) return false;
    // Where YAML itself acts on a comma a bracket does not parse, and where it folds lines none starts a value.
    const guard = separator === ',' ? 'x]x}x,' : '\nzqend';
    const guarded = trials.render([suspect], () => pieces.join(guard)).preview;
    return guarded !== undefined && (separator === ',' || JSON.stringify(partsOf(guarded)).includes('"zqend'));
  });
}
