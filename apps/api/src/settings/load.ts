import { readFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { type Document, isMap, isNode, isScalar, LineCounter, parseAllDocuments } from 'yaml';
import type { z } from 'zod';
import { settingsFolder } from './path.js';
import { type SettingsFile, settingsSchema } from './schema.js';

/** Reads slipway.yaml. The error names each fault with its line. */
export async function loadSettings(file: string): Promise<SettingsFile> {
  const bytes = await readFile(file).catch((error: Error) => {
    throw new Error(`Cannot read the configuration: ${error.message}`);
  });
  let text: string;
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    throw new Error(`${file} is not UTF-8 text. Save it as UTF-8.`);
  }
  const lines = new LineCounter();
  const at = (offset = 0): string => `${file}:${lines.linePos(offset).line}`;
  const documents = parseAllDocuments(text.replaceAll(/\r\n?/g, '\n'), {
    lineCounter: lines,
    prettyErrors: false,
    merge: true,
  });

  const [syntax] = documents.flatMap((each) => each.errors);
  if (syntax) throw new Error(`${at(syntax.pos[0])}: ${syntax.message}`);
  const [document, second] = documents.filter(
    ({ contents }) => contents && !(isScalar(contents) && contents.value === null),
  );
  if (second) throw new Error(`${at(second.range[0])}: a second YAML document starts here; the configuration is one`);

  // A section whose entries are all commented out counts as absent. Deeper down that could widen a grant.
  const written: unknown = document?.toJS() ?? {};
  const data = isMap(document?.contents)
    ? Object.fromEntries(Object.entries(written as object).filter(([, value]) => value !== null))
    : written;
  const result = settingsFolder.run(dirname(resolve(file)), () => settingsSchema.safeParse(data));
  if (result.success) return result.data;
  const faults = result.error.issues.map(
    (issue) => `${at(document && offsetOf(document, issue))}: ${issue.path.join('.') || 'top level'}: ${issue.message}`,
  );
  throw new Error(`The configuration is not valid:\n${faults.join('\n')}`);
}

function offsetOf(document: Document, issue: z.core.$ZodIssue): number | undefined {
  const path = issue.code === 'unrecognized_keys' ? [...issue.path, issue.keys[0]] : issue.path;
  for (let length = path.length; length >= 0; length--) {
    const node = document.getIn(path.slice(0, length), true);
    if (isNode(node)) return node.range?.[0];
  }
  return undefined;
}
