import { formatPath, type ModulePreview } from '../../index.js';
import { jsonAt } from '../../json.js';
import { warning, type Observation } from '../finding.js';
import { settingsOf } from '../leaves.js';
import type { ReleaseEdit } from '../release/side.js';
import { listed } from '../wording.js';

/** An update is not a fresh install: KuboCD only writes over the HelmReleases that the Package names now. */
export function checkLeftovers({ before, after }: ReleaseEdit): Observation[] {
  if (!before || !after?.preview) return [];
  const { modules } = after.preview;
  return before.modules.flatMap((module) => {
    const { name, helmReleaseName } = module;
    const next = modules.find((each) => each.helmReleaseName === helmReleaseName);
    if (!next) {
      const message = `The new Package has no module ${name}, yet KuboCD leaves it running. Delete the HelmRelease ${helmReleaseName} yourself afterwards.`;
      return warning('module-left-behind', message, ['spec', 'package']);
    }
    const stale = next.enabled ? staleFields(module, next) : [];
    if (stale.length === 0) return [];
    const message = `KuboCD leaves ${listed(stale)} on the HelmRelease ${helmReleaseName}, though nothing sets that any more. Set the value that you want in specPatch, or remove it from the HelmRelease yourself.`;
    return warning('patch-left-behind', message, ['spec', 'moduleOverrides']);
  });
}

/** The values are replaced whole, and a stale `createNamespace` does no harm. */
function staleFields(module: ModulePreview, next: ModulePreview): string[] {
  const { values: _, ...spec } = module.helmReleaseSpec ?? {};
  return settingsOf(spec)
    .filter(({ path }) => jsonAt(next.helmReleaseSpec, ...path) === undefined)
    .map(({ path }) => formatPath(path))
    .filter((field) => field !== 'install.createNamespace');
}
