import type { Json, JsonObject } from '@slipway/gotemplate';
import { readYaml, writeYaml, YamlError } from '@slipway/gotemplate/yaml';
import { givenAt, isJsonObject, jsonAt } from '../json.js';
import { CONTEXT_KEYS, ContextEntry, indentOf, reindent } from './context-entry.js';
import { type DocumentEdit, EditRefused, labelOf } from './document.js';
import type { FileDocument, Host } from './parsed-file.js';
import { isBlank, isContent, linesOf, storedText } from './split.js';

/** The new text of the HelmRelease or Application whose values hold the edited Context. */
export function editInHelmValues(edit: DocumentEdit, current: FileDocument, host: Host, file: string): string {
  const refuse = (reason: string): never => {
    throw new EditRefused(`${labelOf(edit)} is made from Helm values in ${file}, and ${reason}.`, edit);
  };
  const path = host.entry ?? refuse('only Contexts can be edited there');
  const entry = ContextEntry.in(host) ?? refuse('its entry uses flow style or an alias. Edit it in Git');

  const expected = structuredClone(host.object);
  const entries = jsonAt(expected, ...path.slice(0, -1)) as Json[];
  const index = Number(path.at(-1));
  let text: string;
  if (edit.text === null) {
    entries.splice(index, 1);
    if (entries.length === 0) (jsonAt(expected, ...path.slice(0, -2)) as JsonObject).contexts = null;
    text = entry.removed();
  } else {
    const { spec: written, ...head } = readYaml(edit.text) as JsonObject;
    const spec = isJsonObject(written) ? written : {};
    const others = Object.keys(spec).filter((key) => !CONTEXT_KEYS.includes(key));
    if (others.length > 0 || !isSame({ ...head, spec: null }, { ...current.object, spec: null })) {
      refuse(`KuboCD's chart passes on only these fields of its spec: ${CONTEXT_KEYS.join(', ')}`);
    }
    // The chart pastes the description into YAML without quotes.
    const description = givenAt(spec, 'description');
    if (description && !readsAs(`description: ${description}`, { description })) {
      refuse("KuboCD's chart cannot carry this description. Keep it to one line, with no colon, quote or #");
    }
    const kept = Object.entries(entries[index] as JsonObject).filter(([key]) => !CONTEXT_KEYS.includes(key));
    entries[index] = { ...Object.fromEntries(kept), ...spec };
    text = entry.withSpec(specLinesOf(edit.text) ?? linesOf(writeYaml({ spec })).slice(1));
  }
  return readsAs(text, expected) ? text : refuse('this edit would change other values there. Edit it in Git');
}

/** The lines under `spec:`, indented by two, unless it is written in flow style. */
function specLinesOf(manifest: string): string[] | undefined {
  const lines = linesOf(storedText(manifest));
  const start = lines.findIndex((line) => /^spec:\s*(?:#.*)?$/.test(line));
  if (start < 0) return undefined;
  const rest = lines.slice(start + 1);
  const end = rest.findIndex((line) => isContent(line) && indentOf(line) === 0);
  const block = end < 0 ? rest : rest.slice(0, end);
  const depth = indentOf(block.find(isContent) ?? '');
  return block.slice(0, block.findLastIndex((line) => !isBlank(line)) + 1).map((line) => reindent(line, depth, 2));
}

function isSame(left: Json, right: Json): boolean {
  return writeYaml(left) === writeYaml(right);
}

export function readsAs(text: string, expected: Json): boolean {
  try {
    return isSame(readYaml(text, { strict: true }), expected);
  } catch (error) {
    if (error instanceof YamlError) return false;
    throw error;
  }
}
