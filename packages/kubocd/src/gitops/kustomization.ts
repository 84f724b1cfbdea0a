import { readYaml, writeYaml } from '@slipway/gotemplate/yaml';
import { isMap, isScalar, isSeq, parseDocument } from 'yaml';
import { isJsonObject } from '../json.js';
import { readsAs } from './context-edit.js';
import { EditRefused } from './document.js';
import { replaceDocument } from './file-edit.js';
import { folderOf, joinPath, relativeTo } from './paths.js';
import { linesOf, splitDocuments, textOf } from './split.js';

function lineStart(text: string, offset: number): number {
  return text.lastIndexOf('\n', offset - 1) + 1;
}

function nextLine(text: string, offset: number): number {
  return text.indexOf('\n', offset) + 1;
}

function spliced(text: string, start: number, end: number, insert = ''): string {
  return text.slice(0, start) + insert + text.slice(end);
}

/** Where `resources` and its entries are in the text of a kustomization. */
function resourcesIn(text: string): {
  key?: number;
  value?: [number, number];
  flow: boolean;
  items: [number, number][];
} {
  const { contents } = parseDocument(text, { version: '1.1', uniqueKeys: false });
  const pair = isMap(contents)
    ? contents.items.find(({ key }) => isScalar(key) && key.value === 'resources')
    : undefined;
  const list = isSeq(pair?.value) ? pair.value : undefined;
  return {
    key: pair?.key.range[0],
    value: pair?.value ? [pair.value.range[0], pair.value.range[1]] : undefined,
    flow: list?.flow ?? false,
    items: list?.items.map(({ range }) => [range[0], range[1]]) ?? [],
  };
}

function withEntry(text: string, index: number, resource: string): string {
  const entry = writeYaml(resource).trim();
  const { key, value, flow, items } = resourcesIn(text);
  if (key === undefined || !value) return `${text}resources:\n  - ${entry}\n`;
  const previous = items[index - 1];
  const neighbour = previous ?? items[0];
  if (!neighbour) {
    const listed = spliced(text, nextLine(text, key), nextLine(text, key), `  - ${entry}\n`);
    // The `[]` or `null` that stood for an empty list goes.
    return value[1] > value[0] ? spliced(listed, text.indexOf(':', key) + 1, value[1]) : listed;
  }
  if (flow) {
    return previous
      ? spliced(text, previous[1], previous[1], `, ${entry}`)
      : spliced(text, neighbour[0], neighbour[0], `${entry}, `);
  }
  const dash = text.slice(lineStart(text, neighbour[0]), neighbour[0]);
  const at = previous ? nextLine(text, previous[1]) : nextLine(text, key);
  return spliced(text, at, at, `${dash}${entry}\n`);
}

function withoutEntry(text: string, index: number): string {
  const { key = 0, flow, items } = resourcesIn(text);
  const [start, end] = items[index] ?? [0, 0];
  if (flow) {
    const next = items[index + 1];
    if (next) return spliced(text, start, next[0]);
    return items[index - 1]
      ? spliced(text, items[index - 1]?.[1] ?? start, end)
      : spliced(text, start, text.indexOf(']', end));
  }
  const rest = spliced(text, lineStart(text, start), nextLine(text, end));
  // Kustomize refuses a kustomization with nothing in it, but takes an empty list.
  const colon = rest.indexOf(':', key) + 1;
  return items.length > 1 ? rest : spliced(rest, colon, colon, ' []');
}

/** Edits `resources` and checks that nothing else in the kustomization has changed. */
function editResources(
  path: string,
  fileText: string,
  edit: (text: string, resources: string[]) => [string, string[]],
): string {
  const [document] = splitDocuments(fileText);
  if (!document) return textOf(linesOf(fileText)) + edit('', [])[0];
  const before = readYaml(document.text);
  if (!isJsonObject(before)) throw new EditRefused(`${path} is not a kustomization. Repair it in Git.`);
  const [text, resources] = edit(document.text, Array.isArray(before.resources) ? before.resources.map(String) : []);
  if (!readsAs(text, { ...before, resources })) {
    throw new EditRefused(`The resources of ${path} cannot be edited safely. Write them as a list, one entry a line.`);
  }
  return replaceDocument(fileText, document, text);
}

/** The text of the kustomization at `path` with `file` among its resources. A sorted list stays sorted. */
export function addResource(path: string, fileText: string, file: string): string {
  return editResources(path, fileText, (text, resources) => {
    const dot = resources.length > 0 && resources.every((each) => each.startsWith('./')) ? './' : '';
    const resource = dot + relativeTo(folderOf(path), file);
    const isSorted = resources.every((each, index) => each >= (resources[index - 1] ?? ''));
    const index = isSorted ? resources.filter((each) => each < resource).length : resources.length;
    return [withEntry(text, index, resource), resources.toSpliced(index, 0, resource)];
  });
}

export function removeResource(path: string, fileText: string, file: string): string {
  return editResources(path, fileText, (text, resources) => {
    const index = resources.findIndex((each) => joinPath(folderOf(path), each) === file);
    if (index < 0) throw new EditRefused(`${path} names ${file} outside its resources. Delete it in Git.`);
    return [withoutEntry(text, index), resources.toSpliced(index, 1)];
  });
}
