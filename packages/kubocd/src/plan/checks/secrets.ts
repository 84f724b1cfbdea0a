import { sameValue, withValueAt } from '../../editing/index.js';
import { formatPath, renderRelease, schemaDefaults, type JsonObject } from '../../index.js';
import { jsonAt, textAt } from '../../json.js';
import type { Document } from '../document.js';
import { error, info, warning, type Observation } from '../finding.js';
import type { PlanInput } from '../input.js';
import { leavesOf } from '../leaves.js';
import { attempt } from '../release/attempt.js';
import { isRendered, withParameters, type ReleaseEdit, type RenderedSide } from '../release/side.js';
import { templateScalarsOf } from '../scalars.js';
import { isSecretValue, type SecretRules } from '../secrets/detect.js';
import { secretsOf, type WrittenSecret } from '../secrets/document.js';
import { standInsIn } from '../secrets/stand-in.js';

/** Text that was copied from a masked view would overwrite the real secret. */
export function checkStandIns(before: Document | undefined, after: Document | undefined): Observation[] {
  const stored = new Set(standInsIn(before?.text ?? ''));
  return leavesOf(after?.object)
    .filter(({ value }) => typeof value === 'string' && standInsIn(value).some((each) => !stored.has(each)))
    .map(({ path }) => {
      const message = `${formatPath(path)} holds a stand-in for a secret, not the secret. Type the real value.`;
      return error('stand-in-submitted', message, path);
    });
}

export function checkSecretsInGit(
  { cluster, writesToGit }: Pick<PlanInput, 'cluster' | 'writesToGit'>,
  rules: SecretRules,
  before: Document | undefined,
  after: Document | undefined,
  parameters?: JsonObject,
): Observation[] {
  const secrets = writesToGit && after ? secretsIn(after, rules, parameters) : [];
  const earlier = before && secrets.length > 0 ? secretsIn(before, rules, parameters) : [];
  const stored = new Set(earlier.map(({ value }) => value));
  return secrets.map(({ path, value }) => {
    const name = formatPath(path.slice(2));
    const remedy = 'Refer to a Kubernetes Secret instead, where the Package takes one.';
    if (stored.has(value)) return info('secret-in-git', `${name} is a secret, and is in Git in clear. ${remedy}`, path);
    return cluster.forbidsSecretsInGit
      ? error('secret-in-git', `${name} is a secret, and this cluster forbids secrets in Git. ${remedy}`, path)
      : warning('secret-in-git', `${name} is a secret, and would be written to Git in clear. ${remedy}`, path);
  });
}

/** It goes by the parsed document, and finds in a template string that is no YAML as it stands what that renders. */
function secretsIn({ object }: Document, rules: SecretRules, parameters?: JsonObject): WrittenSecret[] {
  const written = secretsOf(JSON.stringify(object), rules);
  const template = textAt(object, 'spec', 'parameters');
  if (!template || templateScalarsOf(template)) return written;
  const rendered = leavesOf(parameters)
    .filter((leaf) => isSecretValue(leaf, rules) && template.includes(String(leaf.value).trim().split('\n')[0] ?? ''))
    .map(({ path, value }) => ({ path: ['spec', 'parameters', ...path], value }));
  return [...written, ...rendered];
}

export function checkDefaultSecrets({ before, after, cluster, rules }: ReleaseEdit): Observation[] {
  if (!isRendered(after)) return [];
  return leavesOf(schemaDefaults(after.package.definition.schema.parameters))
    .filter((leaf) => isSecretValue(leaf, rules.parameters))
    .filter(({ path, value }) => jsonAt(after.preview.parameters, ...path) === value && isUsed(after, path))
    .map(({ path, value }) => {
      // A rule that came later must not stand in the way of suspending or repairing a Release.
      const isNew = jsonAt(before?.preview?.parameters, ...path) !== value;
      const message = `${formatPath(path)} is left at the Package's default, which anyone can read. Set your own.`;
      const report = cluster.forbidsSecretsInGit && isNew ? error : warning;
      return report('secret-default', message, ['spec', 'parameters', ...path]);
    });
}

function isUsed(side: RenderedSide, path: (string | number)[]): boolean {
  const parameters = withValueAt(side.preview.parameters, path, 'another') as JsonObject;
  const other = attempt(() => renderRelease(withParameters(side, parameters)));
  const specs = other?.modules.filter(({ enabled }) => enabled).map((module) => module.helmReleaseSpec ?? null);
  return !sameValue(
    specs,
    side.modules.map((module) => module.helmReleaseSpec ?? null),
  );
}
