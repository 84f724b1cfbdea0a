import { readYamlDocuments } from '@slipway/gotemplate/yaml';
import {
  type Document,
  isAlias,
  isMap,
  isScalar,
  isSeq,
  parseAllDocuments,
  type Scalar,
  visit,
  type YAMLMap,
} from 'yaml';
import type { JsonObject, Path } from '../json.js';
import type { Leaf } from './leaves.js';

/** A value as it is written. One that an alias repeats is listed for each path that leads to it. */
export interface WrittenScalar extends Leaf {
  start: number;
  end: number;
  style: Scalar.Type | undefined;
}

/** The scalars of a YAML text with their places in it, or undefined if it does not parse. */
export function scalarsOf(text: string): WrittenScalar[] | undefined {
  try {
    // This reader has limits on depth and on what aliases expand to, which then bound the walk below.
    readYamlDocuments(text);
  } catch {
    return undefined;
  }
  // A stray `---` before or after a document makes an empty one beside it.
  const documents = parseAllDocuments(text, { uniqueKeys: false, prettyErrors: false });
  return documents.some(({ errors }) => errors.length > 0) ? undefined : documents.flatMap(scalarsOfDocument);
}

function scalarsOfDocument(document: Document): WrittenScalar[] {
  const anchors = new Map<string, unknown>();
  const targets = new Map<unknown, unknown>();
  visit(document, {
    Node(_, node) {
      if (isAlias(node)) targets.set(node, anchors.get(node.source));
      else if (node.anchor) anchors.set(node.anchor, node);
    },
  });
  const resolved = (node: unknown): unknown => targets.get(node) ?? node;
  const keyOf = (key: unknown): string => String(resolved(key));
  const scalarsIn = (map: YAMLMap): JsonObject =>
    Object.fromEntries(
      map.items.map(({ key, value }) => [keyOf(key), isScalar(resolved(value)) ? keyOf(value) : null]),
    );

  const scalars: WrittenScalar[] = [];
  const walk = (written: unknown, path: Path, siblings?: JsonObject): void => {
    const node = resolved(written);
    if (isScalar(node) && node.range) {
      const value = node.value instanceof Object ? (node.source ?? '') : (node.value as Leaf['value']);
      scalars.push({ path, value, siblings, start: node.range[0], end: node.range[1], style: node.type });
    } else if (isSeq(node)) {
      for (const [index, item] of node.items.entries()) walk(item, [...path, index]);
    } else if (isMap(node)) {
      const beside = scalarsIn(node);
      for (const { key, value } of node.items) {
        // In `{ a:b }` the key is all there is.
        if (value === null) walk(key, path);
        else if (keyOf(key) !== '<<') walk(value, [...path, keyOf(key)], beside);
        else for (const merged of isSeq(value) ? value.items : [value]) walk(merged, path);
      }
    }
  };
  walk(document.contents, []);
  return scalars;
}

// oxlint-disable no-control-regex
const ACTION = /\{\{(?:`[^`]*`|"(?:[^"\\\n]|\\.)*"|[^`"{}]|\{(?!\{)|\}(?!\}))*\}\}/g;

/** The same for a template of YAML, read with filler in the place of its actions. Values are the text as written. */
export function templateScalarsOf(template: string): WrittenScalar[] | undefined {
  const filled = template
    .replace(ACTION, (action) => '\0'.repeat(action.length))
    .replace(/^[ \0]+$/gm, (line) => ' '.repeat(line.length))
    .replaceAll('\0', 'x');
  return scalarsOf(filled)?.map((scalar) => {
    const written = template.slice(scalar.start, scalar.end);
    if (!written.includes('{{')) return scalar;
    return { ...scalar, value: scalar.style?.startsWith('QUOTE') ? written.slice(1, -1) : written };
  });
}
