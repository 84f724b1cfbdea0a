import { error, skipped, warning, type Observation } from '../finding.js';
import { isServed } from '../release/objects.js';
import { listed } from '../wording.js';
import type { Move, Neighbourhood } from './neighbourhood.js';

export function checkSharedCrds({ before, after }: Move, around: Neighbourhood): Observation[] {
  const had = new Set(before?.crds.map(({ name }) => name));
  return (after?.crds ?? []).flatMap(({ name, kind, deletedOnUninstall }) => {
    const others = around.others('ships', kind, after);
    if (others.count === 0) return [];
    const shared = (names: string): string =>
      `The CRD ${name} is also shipped by ${names}, and a cluster has only one.`;
    // Helm refuses to adopt what another release made from its templates.
    if (deletedOnUninstall && !had.has(name) && around.others('templates', kind, after).count > 0) {
      return around.about(others, (names) =>
        error('crd-shared', `${shared(names)} Helm will refuse to take it over: turn it off in one of them.`),
      );
    }
    return around.about(others, (names) => {
      const finding = warning(
        'crd-shared',
        `${shared(names)} An upgrade of it by either holds for both, so keep their versions in step.`,
      );
      return had.has(name) ? { ...finding, severity: 'info' } : finding;
    });
  });
}

export function checkCrdsInUse({ before, after }: Move, around: Neighbourhood): Observation[] {
  if (after && !after.complete) return [];
  const kept = new Set(after?.crds.map(({ name }) => name));
  return (before?.crds ?? [])
    .filter(({ name, deletedOnUninstall }) => deletedOnUninstall && !kept.has(name))
    .flatMap(({ name, kind }) => {
      const users = around.others('uses', kind, after);
      if (users.count === 0) return [];
      return around.about(users, (names) =>
        warning(
          'crd-in-use',
          `The CRD ${name} is deleted, and with it the objects of ${names}. Remove those first, or keep the CRD.`,
        ),
      );
    });
}

/** The third cause of "no matches for kind": another component owns the CRD, and is absent. */
export function checkKindsServed({ after }: Move, around: Neighbourhood): Observation[] {
  const { cluster } = around.surroundings;
  const foreign = after?.customKinds.filter((kind) => around.claiming('ships', kind).size === 0) ?? [];
  const nameOf = (type: string): string => type.replace(/(.*)\/(.*)/, '$2 ($1)');
  const unknown = foreign.filter((kind) => isServed(cluster, kind) === undefined);
  if (unknown.length > 0) {
    return [
      skipped(
        `that the cluster has a CRD for ${listed(unknown.map(nameOf))}`,
        'no Release ships it, and its CRDs are not known',
      ),
    ];
  }
  return foreign
    .filter((kind) => !isServed(cluster, kind))
    .map((kind) => {
      const message = `Helm will fail with "no matches for kind": ${nameOf(kind)} belongs to another component, which this cluster lacks. Install that first, or turn off the feature that needs it.`;
      return error('crd-missing', message);
    });
}
