import { AsyncLocalStorage } from 'node:async_hooks';
import { resolve } from 'node:path';
import { z } from 'zod';

/** The folder of the slipway.yaml being parsed. zod has no way to hand it to a nested schema. */
export const settingsFolder = new AsyncLocalStorage<string>();

export function resolveSettingsPath(path: string): string {
  return resolve(settingsFolder.getStore() ?? '.', path);
}

/** A file or folder, relative to slipway.yaml. Parses to an absolute path. */
export const pathSchema = z.string().min(1).transform(resolveSettingsPath);
