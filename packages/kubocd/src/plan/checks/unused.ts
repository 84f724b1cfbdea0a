import { sameValue, withValueAt } from '../../editing/index.js';
import {
  formatPath,
  previewRelease,
  renderRelease,
  schemaDefaults,
  type Json,
  type JsonObject,
  type Preview,
  type RenderedRelease,
} from '../../index.js';
import { jsonAt, listAt } from '../../json.js';
import { info, skipped, warning, type Observation } from '../finding.js';
import { leavesOf, settingsOf } from '../leaves.js';
import { attempt } from '../release/attempt.js';
import { isComplete, isRendered, withParameters, type ReleaseEdit } from '../release/side.js';
import { schemasAt } from '../schema-paths.js';

// Each doubt costs a render, and a plan runs after every pause in typing.
const MOST_VALUE_RENDERS = 30;
const MOST_CHART_RENDERS = 5;

/** Finds parameters that make no difference, by rendering without each one that is not seen in the result. */
export function checkUnusedParameters({ before, after }: ReleaseEdit): Observation[] {
  if (!isRendered(after) || after.package.definition.newerFields.length > 0) return [];
  const { parameters } = after.preview;
  const schema = after.package.definition.schema.parameters;
  const defaults = schemaDefaults(schema);
  const hasCharts = isComplete(after);
  const result = hasCharts ? manifestsOf(after.preview) : JSON.stringify(after.modules.map(({ values }) => values));
  const doubtful = settingsOf(parameters).filter(({ path, value }) => {
    const fallback = jsonAt(defaults, ...path);
    if (sameValue(value, fallback) || (fallback === undefined && isEmpty(value))) return false;
    return !isSeenIn(result, path, value) && !isRequired(schema, path);
  });

  const findings: Observation[] = [];
  const outcome = doubtful.length > 0 ? outcomeOf(after.preview) : {};
  let chartRenders = 0;
  for (const { path, value } of doubtful.slice(0, MOST_VALUE_RENDERS)) {
    const input = withParameters(after, withValueAt(parameters, path, jsonAt(defaults, ...path)) as JsonObject);
    const without = attempt(() => outcomeOf(renderRelease(input)));
    const isNew = !sameValue(value, jsonAt(before?.preview?.parameters, ...path));
    const [name, field] = [formatPath(path), ['spec', 'parameters', ...path]];
    if (sameValue(without, outcome)) {
      const message = `${name} changes nothing that is rendered. Check its spelling and the parameters that it depends on, or remove it.`;
      findings.push((isNew ? warning : info)('parameter-unused', message, field));
    } else if (isNew && hasCharts && isHandedOn(outcome, without) && chartRenders++ < MOST_CHART_RENDERS) {
      const other = previewRelease(input);
      if (!other.ok || manifestsOf(other.preview) !== result) continue;
      findings.push(
        info('parameter-unused', `${name} reaches the chart, but changes no manifest. You can remove it.`, field),
      );
    }
  }
  if (doubtful.length > MOST_VALUE_RENDERS) {
    findings.push(skipped('that every parameter has an effect', `it tries ${MOST_VALUE_RENDERS} at most`));
  }
  return findings;
}

function isEmpty(value: Json): boolean {
  return !value || (Array.isArray(value) && value.length === 0);
}

/** A short value is found in any manifest, so it counts only in quotes or under its own name. */
function isSeenIn(result: string, path: string[], setting: Json): boolean {
  return leavesOf(setting).some(({ value }) => {
    if (typeof value === 'boolean') return false;
    const text = String(value);
    return (text.length > 3 ? [text] : [`"${text}"`, ` ${path.at(-1)}: ${text}\n`]).some((sign) =>
      result.includes(sign),
    );
  });
}

function isRequired(schema: JsonObject, path: string[]): boolean {
  return schemasAt(schema, path.slice(0, -1)).some((parent) => listAt(parent, 'required').includes(path.at(-1) ?? ''));
}

function outcomeOf({ description, usage, roles, dependencies, modules }: RenderedRelease): JsonObject {
  return { description, usage, roles, dependencies, modules: modules.map((each) => each.helmReleaseSpec ?? null) };
}

function manifestsOf({ modules }: Preview): string {
  return modules.flatMap(({ manifests, notes }) => [...manifests.map(({ text }) => text), notes]).join('\n');
}

/** Whether the Package does no more with a parameter than put it in one of a chart's values. */
function isHandedOn(outcome: JsonObject, without: JsonObject | undefined): boolean {
  const changed = leavesOf(outcome).filter(({ path, value }) => jsonAt(without, ...path) !== value);
  return changed.length === 1 && changed[0]?.path[2] === 'values';
}
