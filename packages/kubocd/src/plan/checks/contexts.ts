import { formatPath, settingsUsedBy, type ClusterSettings, type ContextObject, type Failure } from '../../index.js';
import { error, skipped, warning, type Observation } from '../finding.js';
import type { ReleaseEdit, Side } from '../release/side.js';
import { requiredPaths } from '../schema-paths.js';
import { listed, sentence } from '../wording.js';
import { contextsListedBy } from './developer-fields.js';

const FIELD = ['spec', 'contexts'];

export function nameOfContext({ metadata }: ContextObject): string {
  return `${metadata.namespace}/${metadata.name}`;
}

/** What is wrong with the Contexts that KuboCD itself does not notice, or that only the cluster knows. */
export function checkContexts({ before, after, cluster }: ReleaseEdit): Observation[] {
  if (!after) return [];
  const { contexts } = settingsUsedBy(after.release, after.settings);
  const abstract = abstractIn({ ...after.settings, contexts });
  const wasListed = new Set(contextsListedBy(before));
  const wasAbstract = before ? abstractIn(before.settings) : new Set();
  const findings = contextsListedBy(after).flatMap((name, index) => {
    if (!abstract.has(name)) return [];
    const message = `The Context ${name} is abstract: it is only meant as a parent. Choose one that builds on it.`;
    return (wasListed.has(name) && wasAbstract.has(name) ? warning : error)('context-abstract', message, [
      ...FIELD,
      index,
    ]);
  });

  const { contextsInError } = cluster;
  if (!contextsInError) {
    return contexts.length > 0
      ? [...findings, skipped('that its Contexts are ready', 'their status is not known')]
      : findings;
  }
  const failing = contexts.map(nameOfContext).filter((name) => contextsInError.includes(name));
  // An edit of the Context may be the very repair.
  if (failing.length === 0 || (before && before.settings !== after.settings)) return findings;
  const message = `The cluster reports the Context ${listed(failing)} in error, so KuboCD will not render this Release. Have a platform engineer repair it.`;
  return [...findings, withKeys(error('context-in-error', message, FIELD), neededKeys(after))];
}

function abstractIn({ contexts }: ClusterSettings): Set<string> {
  return new Set(contexts.filter(({ spec }) => spec.abstract).map(nameOfContext));
}

export function contextFailure(side: Side, failure: Failure, message: string): Observation {
  if (!failure.problems) return withKeys(error('context-unresolved', message, failure.path ?? FIELD), neededKeys(side));
  const schema = side.package?.definition.schema.context ?? {};
  const missing = failure.problems
    .filter(({ keyword }) => keyword === 'required')
    .flatMap(({ path }) => {
      const below = requiredPaths(schema, path.map(String));
      return (below.length > 0 ? below : [path]).map(formatPath);
    });
  const wrong = failure.problems.filter(({ keyword }) => keyword !== 'required');
  const faults = [
    ...(missing.length > 0 ? [`it lacks ${missing.join(', ')}`] : []),
    ...wrong.map((problem) => `${formatPath(problem.path) || 'it'} ${problem.message}`),
  ];
  const text = `The Context does not suit the Package: ${faults.join('; ')}. Add a Context that has what it needs, or have one corrected.`;
  const keys = [...missing, ...wrong.map(({ path }) => formatPath(path))];
  return { ...error('context-invalid', text, FIELD), detail: { type: 'context-keys', keys } };
}

function neededKeys(side: Side): string[] {
  return requiredPaths(side.package?.definition.schema.context ?? {}).map(formatPath);
}

function withKeys(finding: Observation, keys: string[]): Observation {
  if (keys.length === 0) return finding;
  const message = `${sentence(finding.message)} The Package needs ${listed(keys)} from the Context.`;
  return { ...finding, message, detail: { type: 'context-keys', keys } };
}
