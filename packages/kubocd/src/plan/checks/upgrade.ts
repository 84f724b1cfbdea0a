import { sameValue } from '../../editing/index.js';
import { formatPath, schemaDefaults, type Json, type JsonObject } from '../../index.js';
import { jsonAt, listAt, mapAt } from '../../json.js';
import { error, info, warning, type Observation } from '../finding.js';
import { leavesOf, settingsOf } from '../leaves.js';
import { changesPackage, type ReleaseEdit, type Side } from '../release/side.js';
import { requiredPaths, schemasAt } from '../schema-paths.js';
import { isSecretValue } from '../secrets/detect.js';
import { listed } from '../wording.js';

interface Upgrade {
  before: Side;
  after: Side;
  /** The parameters' schemas. */
  from: JsonObject;
  to: JsonObject;
  tag: string;
}

/** What another version's schema means for the parameters of this Release. */
export function checkUpgrade(edit: ReleaseEdit): Observation[] {
  const { before, after } = edit;
  if (!before?.package || !after?.package || !changesPackage(edit)) return [];
  const [from, to] = [before.package.definition.schema.parameters, after.package.definition.schema.parameters];
  const upgrade = { before, after, from, to, tag: after.release.spec.package.tag };
  return [...removed(upgrade), ...newlyRequired(upgrade), ...retyped(upgrade), ...changedDefaults(upgrade, edit)];
}

function fieldOf(path: string[]): string[] {
  return ['spec', 'parameters', ...path];
}

/** What a side sets itself. Of a template string, that is what differs from the defaults. */
function writtenBy({ release, preview }: Side, schema: JsonObject): string[][] {
  const defaults = schemaDefaults(schema);
  const settings =
    typeof release.spec.parameters === 'string'
      ? settingsOf(preview?.parameters ?? {}).filter(({ path, value }) => !sameValue(value, jsonAt(defaults, ...path)))
      : settingsOf(mapAt(release.spec.parameters));
  return settings.map(({ path }) => path);
}

function isRefused({ failure }: Side, path: string[]): boolean {
  const problems = failure?.stage === 'parameters' ? (failure.problems ?? []) : [];
  return problems.some(
    (problem) => problem.path.length > 0 && problem.path.every((step, index) => step === path[index]),
  );
}

function removed({ before, after, from, to, tag }: Upgrade): Observation[] {
  return writtenBy(before, from).flatMap((written) => {
    const lost = written.findIndex((_, end) => schemasAt(to, written.slice(0, end + 1)).length === 0);
    const path = written.slice(0, lost + 1);
    if (lost < 0 || schemasAt(from, path).length === 0) return [];
    const gone = `${tag} no longer has the parameter ${formatPath(path)}`;
    if (isRefused(after, path))
      return error('parameter-removed', `${gone}. Remove it, and look for what replaces it.`, fieldOf(path));
    return jsonAt(after.preview?.parameters, ...path) === undefined
      ? info('parameter-removed', `${gone}, which this Release set.`, fieldOf(path))
      : warning('parameter-removed', `${gone}, so it may be ignored. Look for what replaces it.`, fieldOf(path));
  });
}

function newlyRequired({ after, from, to, tag }: Upgrade): Observation[] {
  const known = new Set(requiredPaths(from).map(formatPath));
  const problems = after.failure?.stage === 'parameters' ? (after.failure.problems ?? []) : [];
  const missing = problems.filter(({ keyword }) => keyword === 'required').map(({ path }) => path.map(String));
  return missing
    .flatMap((path) => (requiredPaths(to, path).length > 0 ? requiredPaths(to, path) : [path]))
    .filter((path) => !known.has(formatPath(path)))
    .map((path) => error('parameter-required', `${tag} newly requires ${formatPath(path)}. Set it.`, fieldOf(path)));
}

function typesAt(schema: JsonObject, path: string[]): string[] {
  const types = schemasAt(schema, path).flatMap((each) => [each.type, ...listAt(each, 'type')]);
  return [...new Set(types.filter((type) => typeof type === 'string'))].sort();
}

function retyped({ before, after, from, to, tag }: Upgrade): Observation[] {
  const paths = writtenBy(before, from).flatMap((path) => path.map((_, end) => path.slice(0, end + 1)));
  return paths.flatMap((path) => {
    const [was, is] = [typesAt(from, path), typesAt(to, path)];
    if (is.length === 0 || was.every((type) => is.includes(type))) return [];
    const change = `In ${tag}, the type of ${formatPath(path)} changes from ${listed(was)} to ${listed(is)}.`;
    return isRefused(after, path)
      ? error('parameter-retyped', `${change} Write its value anew.`, fieldOf(path))
      : info('parameter-retyped', `${change} Its value fits.`, fieldOf(path));
  });
}

function changedDefaults({ before, after, from, to, tag }: Upgrade, { rules }: ReleaseEdit): Observation[] {
  const [old, next] = [schemaDefaults(from), schemaDefaults(to)];
  const written = new Set(writtenBy(after, to).map(formatPath));
  return settingsOf(old).flatMap(({ path, value }) => {
    const fallback = jsonAt(next, ...path);
    const applied = sameValue(jsonAt(before.preview?.parameters ?? old, ...path), value);
    if (!applied || written.has(formatPath(path)) || sameValue(value, fallback)) return [];
    if (fallback === undefined && (schemasAt(to, path).length === 0 || isRefused(after, path))) return [];
    const isSecret = [value, fallback].some((each) =>
      leavesOf(each).some((leaf) => isSecretValue({ ...leaf, path: [...path, ...leaf.path] }, rules.parameters)),
    );
    const change = isSecret ? 'changes' : `changes from ${shown(value)} to ${shown(fallback)}`;
    const message = `The default of ${formatPath(path)} ${change} in ${tag}, and this Release uses it. To keep the old value, set it.`;
    return warning('default-changed', message, fieldOf(path));
  });
}

function shown(value: Json | undefined): string {
  const text = value === undefined ? 'none' : JSON.stringify(value);
  return text.length > 80 ? `${text.slice(0, 80)}…` : text;
}
