import { addressSchema, curationSchema, newSourceSchema } from '@slipway/contracts';
import { locateInYaml, readYamlDocuments, YamlError } from '@slipway/gotemplate/yaml';
import { stringify } from 'yaml';
import { z } from 'zod';
import { Problem } from '../../http/problem.js';

const fileSchema = z.strictObject({
  sources: z.array(newSourceSchema).default([]),
  packages: z.record(addressSchema, curationSchema).default({}),
});
export type CurationFile = z.infer<typeof fileSchema>;

/** Quoted for YAML 1.1, as Slipway and Kubernetes read it. */
export function writeCurationFile(file: CurationFile): string {
  return stringify(file, { compat: 'yaml-1.1', lineWidth: 0, aliasDuplicateObjects: false });
}

export function readCurationFile(text: string): CurationFile {
  const refuse = (reason: string): Problem => new Problem(422, `Nothing was imported. ${reason}`);
  try {
    const [document, second] = readYamlDocuments(text);
    if (!document) throw refuse('The file is empty.');
    if (second) throw refuse(`line ${second.line}: a curation file holds one document.`);
    const result = fileSchema.safeParse(document.value);
    if (result.success) return result.data;
    const faults = result.error.issues.slice(0, 5).map(({ path, message }) => {
      const line = locateInYaml(text, path as (string | number)[])?.line ?? document.line;
      return `line ${line}, ${path.join('.') || 'top level'}: ${message}`;
    });
    throw refuse(faults.join('; '));
  } catch (error) {
    throw error instanceof YamlError ? refuse(error.message) : error;
  }
}
