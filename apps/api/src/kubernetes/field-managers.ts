import { isPlainMap, type Plain, readPath, sameValue } from '@slipway/kubocd/editing';
import type { KubeObject, ManagedFields } from './objects.js';

export const fieldManager = 'slipway';

export interface HeldField {
  path: string[];
  manager: string;
  removed: boolean;
  /** Slipway set it, though not by server-side apply. */
  own: boolean;
}

/** The fields that an edit changes or removes and that anything but Slipway's own server-side apply holds. */
export function heldFields(live: KubeObject, before: string, after: string): HeldField[] {
  const others = (live.metadata.managedFields ?? []).filter(
    ({ manager, operation, subresource }) => !subresource && !(manager === fieldManager && operation === 'Apply'),
  );
  return differences(readPath(before), readPath(after), []).flatMap((field) =>
    others
      .filter((entry) => holds(entry, field.path))
      .map(({ manager }) => ({ ...field, manager, own: manager === fieldManager })),
  );
}

/** Who made an object what it is, from an earlier state or from nothing. Removing a field often leaves no trace. */
export function lastWriter(
  live: KubeObject,
  manifest: string,
  earlier?: { object: KubeObject; manifest: string },
): ManagedFields | undefined {
  const stampOf = ({ manager, operation, time }: ManagedFields): string => `${manager} ${operation} ${time}`;
  const entries = (live.metadata.managedFields ?? [])
    .filter(({ subresource }) => !subresource)
    .sort((a, b) => (b.time ?? '').localeCompare(a.time ?? ''));
  // KuboCD adds its finalizer just after a creation, which makes it the latest manager but not the author.
  if (!earlier) return entries.find((entry) => holds(entry, ['spec'])) ?? entries[0];

  const written = differences(readPath(manifest), readPath(earlier.manifest), []);
  const known = new Set(earlier.object.metadata.managedFields?.map(stampOf));
  const holders = entries.filter((entry) => written.some(({ path }) => holds(entry, path)));
  return (written.length > 0 ? holders : entries).find((entry) => !known.has(stampOf(entry))) ?? holders[0];
}

function differences(
  before: Plain | undefined,
  after: Plain | undefined,
  path: string[],
): Pick<HeldField, 'path' | 'removed'>[] {
  if (isPlainMap(before) && isPlainMap(after)) {
    return Object.entries(before).flatMap(([key, value]) =>
      differences(value, Object.hasOwn(after, key) ? after[key] : undefined, [...path, key]),
    );
  }
  return sameValue(before, after) ? [] : [{ path, removed: after === undefined }];
}

/** `fieldsV1` is a tree of `f:key` entries. One without children holds all that lies below it. */
function holds({ fieldsV1 = {} }: ManagedFields, path: string[]): boolean {
  let node = fieldsV1 as Record<string, object | undefined> | undefined;
  for (const key of path) {
    node = node?.[`f:${key}`] as typeof node;
    if (!node) return false;
    if (Object.keys(node).length === 0) return true;
  }
  return true;
}
