import { addressSchema, curationSchema, newSourceSchema } from '@slipway/contracts';
import { stringify } from 'yaml';
import { z } from 'zod';
import { Problem } from '../../http/problem.js';
import { parseYamlFile } from '../../settings/yaml-file.js';

const maxFaultsQuoted = 5;

const fileSchema = z.strictObject({
  sources: z.array(newSourceSchema).default([]),
  packages: z.record(addressSchema, curationSchema).default({}),
});
export type CurationFile = z.infer<typeof fileSchema>;

/** Quoted so that tools that read YAML 1.1 see the same values. */
export function writeCurationFile(file: CurationFile): string {
  return stringify(file, { compat: 'yaml-1.1', lineWidth: 0, aliasDuplicateObjects: false });
}

export function readCurationFile(text: string): CurationFile {
  const result = parseYamlFile(text, fileSchema);
  if (!result.faults) return result.data;
  const quoted = result.faults.slice(0, maxFaultsQuoted).map(({ line, message }) => `line ${line}: ${message}`);
  throw new Problem(422, `Nothing was imported. ${quoted.join('; ')}`);
}
