import { dirname, resolve } from 'node:path';
import { readTextFile } from '@slipway/artifact/text-file';
import { settingsFolder } from './path.js';
import { type SettingsFile, settingsSchema } from './schema.js';
import { parseYamlFile } from './yaml-file.js';

/** Reads slipway.yaml. The error names each fault with its line. */
export async function loadSettings(file: string): Promise<SettingsFile> {
  const result = settingsFolder.run(dirname(resolve(file)), () => parseYamlFile(readTextFile(file), settingsSchema));
  if (!result.faults) return result.data;
  const lines = result.faults.map(({ line, message }) => `${file}:${line}: ${message}`);
  throw new Error(`The configuration is not valid:\n${lines.join('\n')}`);
}
