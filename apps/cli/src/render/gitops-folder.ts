import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import type { Json } from '@slipway/kubocd';
import { GitopsTree, isYamlFile, parseFile } from '@slipway/kubocd/gitops';
import { readSourceFile } from './source-file.js';

/** Flux's paths start at the root of the repository. */
function repositoryRoot(folder: string): string | undefined {
  if (existsSync(join(folder, '.git'))) return folder;
  return dirname(folder) === folder ? undefined : repositoryRoot(dirname(folder));
}

function yamlFilesIn(folder: string): string[] {
  return readdirSync(folder, { withFileTypes: true }).flatMap((entry) => {
    const path = join(folder, entry.name);
    if (entry.isDirectory()) return entry.name === '.git' ? [] : yamlFilesIn(path);
    return entry.isFile() && isYamlFile(entry.name) ? [path] : [];
  });
}

/** Files that cannot be understood are named on standard error, as a Context in one of them is missing. */
export function readSyncedObjects(path: string): Json[] {
  const folder = resolve(path);
  const root = repositoryRoot(folder) ?? folder;
  const inRepository = (file: string): string => relative(root, file).replaceAll(sep, '/');
  const files = yamlFilesIn(folder).map(
    (file) => [inRepository(file), parseFile(readSourceFile(file, 'config').text)] as const,
  );
  const tree = GitopsTree.of({ path: inRepository(folder) }, new Map(files));
  for (const { file, line, message } of tree.problems)
    console.error(`warning: ${file}${line ? `:${line}` : ''}: ${message}`);
  return tree.documents.filter(({ parked }) => !parked).map(({ object }) => object);
}
