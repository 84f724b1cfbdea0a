import { uninstallsOf } from '../checks/uninstall.js';
import type { RenderedObject } from './objects.js';
import { hasManifests, type ReleaseEdit } from './side.js';

/** The objects that Helm deletes because of an edit, if only to create them anew. */
export function removedBy({ before, after }: ReleaseEdit): RenderedObject[] {
  const deletable = before?.objects.filter((object) => object.deletedWithChart) ?? [];
  if (!before || !after) return deletable;
  const uninstalled = new Set(uninstallsOf(before, after).map(({ module }) => module));
  const staying = new Set(after.objects.map(({ module, key }) => `${module.name}/${key}`));
  return deletable.filter(({ module, key }) => {
    if (uninstalled.has(module.name)) return true;
    const next = after.modules.find(({ name }) => name === module.name);
    return next !== undefined && hasManifests(after, next) && !staying.has(`${module.name}/${key}`);
  });
}
