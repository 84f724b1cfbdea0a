import { addressSchema, curationSchema, newSourceSchema } from '@slipway/contracts';
import { isNode, LineCounter, parseAllDocuments, stringify, type Document } from 'yaml';
import { z } from 'zod';
import { Problem } from '../../http/problem.js';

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
  const lineCounter = new LineCounter();
  // Keys are read as text, or the tag 1.10 would become 1.1.
  const documents = parseAllDocuments(text, { lineCounter, stringKeys: true, merge: true, prettyErrors: false });
  const lineAt = (offset = 0): string => `line ${lineCounter.linePos(offset).line}`;
  const error = documents.flatMap(({ errors }) => errors)[0];
  if (error) throw refusal(`${lineAt(error.pos[0])}: ${error.message}`);

  const [document, second] = documents.filter((each) => valueOf(each) !== null);
  if (!document) throw refusal('The file is empty.');
  if (second) throw refusal(`${lineAt(second.range[0])}: a curation file holds one document.`);
  const result = fileSchema.safeParse(valueOf(document));
  if (result.success) return result.data;
  const faults = result.error.issues.slice(0, 5).map(({ path, message }) => {
    const node = document.getIn(path, true) ?? document.getIn(path.slice(0, -1), true);
    return `${lineAt(isNode(node) ? node.range?.[0] : 0)}, ${path.join('.') || 'top level'}: ${message}`;
  });
  throw refusal(faults.join('; '));
}

function valueOf(document: Document): unknown {
  try {
    return document.toJS();
  } catch (error) {
    throw refusal((error as Error).message);
  }
}

function refusal(reason: string): Problem {
  return new Problem(422, `Nothing was imported. ${reason}`);
}
