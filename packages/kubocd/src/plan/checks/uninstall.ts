import { targetNamespaceOf, type ModulePreview } from '../../index.js';
import { textAt } from '../../json.js';
import { error, warning, type FieldPath, type Observation } from '../finding.js';
import { despiteSchemas, isProtected, type ReleaseEdit, type Side } from '../release/side.js';

interface Uninstall {
  cause: string;
  field: FieldPath;
  module?: string;
}

export function checkUninstall({ before, after, cluster }: ReleaseEdit): Observation[] {
  if (!before) return [];
  const { name } = before.release.metadata;
  const uninstalls = uninstallsOf(after?.preview ? despiteSchemas(before, cluster) : before, after);
  return uninstalls.map(({ cause, field }) =>
    isProtected(before) || isProtected(after)
      ? error(
          'protected',
          `${cause} ${name} is protected: a platform engineer must lift that first, in a Change of its own.`,
          field,
        )
      : warning('uninstall', `${cause} Type the Release's name, ${name}, to confirm.`, field),
  );
}

/** What Flux will uninstall. Where a side does not render, what it may uninstall. */
export function uninstallsOf(before: Side, after: Side | undefined): Uninstall[] {
  if (!after) return [{ cause: 'Deleting the Release uninstalls all that it deployed.', field: [] }];
  // KuboCD leaves the HelmReleases alone while the Release does not render.
  if (after.failure) return [];
  if (!before.preview || !after.preview) return possibleUninstalls(before, after);
  return before.modules.flatMap((module) => {
    const next = after.preview?.modules.find(({ helmReleaseName }) => helmReleaseName === module.helmReleaseName);
    const uninstall = next && uninstallOf(module, next);
    return uninstall ? { ...uninstall, module: module.name } : [];
  });
}

function uninstallOf(module: ModulePreview, next: ModulePreview): Uninstall | undefined {
  if (!next.enabled) {
    return { cause: `Module ${module.name} becomes disabled, which uninstalls it.`, field: ['spec', 'parameters'] };
  }
  const [from, to] = [identityOf(module), identityOf(next)];
  const index = from.findIndex(({ value }, each) => value !== to[each]?.value);
  const changed = from[index];
  if (!changed) return undefined;
  const cause = `The ${changed.what} of module ${module.name} changes from ${changed.value} to ${to[index]?.value}, so Flux uninstalls it first.`;
  return { cause, field: ['spec', changed.field] };
}

/** Flux takes a change in any of these for another Helm release. */
function identityOf({
  namespace,
  chart,
  helmReleaseSpec: spec,
}: ModulePreview): Record<'what' | 'value' | 'field', string>[] {
  return [
    { what: 'namespace', value: namespace, field: 'targetNamespace' },
    { what: 'chart', value: textAt(spec, 'chart', 'spec', 'chart') || (chart?.name ?? ''), field: 'package' },
    { what: 'Helm release name', value: textAt(spec, 'releaseName'), field: 'moduleOverrides' },
    { what: 'storage namespace', value: textAt(spec, 'storageNamespace') || 'its own', field: 'moduleOverrides' },
  ];
}

function possibleUninstalls(before: Side, after: Side): Uninstall[] {
  const [from, to] = [before.release, after.release];
  if (targetNamespaceOf(from) !== targetNamespaceOf(to)) {
    const cause = `The target namespace changes from ${targetNamespaceOf(from)} to ${targetNamespaceOf(to)}, so Flux uninstalls the Release first.`;
    return [{ cause, field: ['spec', 'targetNamespace'] }];
  }
  if (from.spec.package.repository.split('/').at(-1) !== to.spec.package.repository.split('/').at(-1)) {
    return [
      {
        cause: 'Another Package brings other charts, so Flux may uninstall the Release first.',
        field: ['spec', 'package'],
      },
    ];
  }
  return (after.preview?.modules ?? [])
    .filter(({ enabled }) => !enabled)
    .map(({ name }) => ({
      cause: `Module ${name} is disabled, which uninstalls it if it runs; the Release does not render now, so that is unknown.`,
      field: ['spec', 'parameters'],
    }));
}
