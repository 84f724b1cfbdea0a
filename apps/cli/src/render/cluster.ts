import { statSync } from 'node:fs';
import { isJsonObject, type Json } from '@slipway/kubocd';
import { documentsOf, readSourceFile } from './source-file.js';

/** The objects in a file, which may be what `kubectl get -o yaml` prints, or those that a GitOps folder syncs. */
export async function readClusterObjects(path: string): Promise<Json[]> {
  if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
    const { readSyncedObjects } = await import('./gitops-folder.js');
    return readSyncedObjects(path);
  }
  return documentsOf(readSourceFile(path, 'config'), 'config').flatMap(({ value }) =>
    isJsonObject(value) && Array.isArray(value.items) ? value.items : [value],
  );
}
