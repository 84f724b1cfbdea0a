import type { Json } from '@slipway/kubocd';
import { GitopsTree } from '@slipway/kubocd/gitops';
import { readYamlFolder } from '../check/yaml-folder.js';

/** Files that cannot be understood are named on standard error, as a Context in one of them is missing. */
export function readSyncedObjects(folder: string): Json[] {
  const { path, files } = readYamlFolder(folder);
  const tree = GitopsTree.of({ path }, files);
  for (const { file, line, message } of tree.problems)
    console.error(`warning: ${file}${line ? `:${line}` : ''}: ${message}`);
  return tree.documents.filter(({ parked }) => !parked).map(({ object }) => object);
}
