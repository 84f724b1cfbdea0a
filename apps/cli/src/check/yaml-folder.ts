import { existsSync, readdirSync } from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { readTextFile } from '@slipway/artifact/text-file';
import { messageOf } from '@slipway/kubocd';
import { isYamlFile, parseFile, unreadableFile, type ParsedFile } from '@slipway/kubocd/gitops';

export interface YamlFolder {
  /** The repository's folder on disk. Flux's paths start there, so all others here do too. */
  root: string;
  path: string;
  files: Map<string, ParsedFile>;
}

export function readYamlFolder(folder: string): YamlFolder {
  const root = repositoryRoot(resolve(folder)) ?? resolve(folder);
  const inRepository = (file: string): string => relative(root, file).replaceAll(sep, '/');
  const files = new Map(yamlFilesIn(folder).map((file) => [inRepository(file), parsed(file)]));
  return { root, path: inRepository(folder), files };
}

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

function parsed(file: string): ParsedFile {
  try {
    return parseFile(readTextFile(file));
  } catch (error) {
    return unreadableFile(messageOf(error));
  }
}
