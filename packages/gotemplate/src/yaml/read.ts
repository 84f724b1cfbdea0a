import { EVENT_ID, SCALAR_STYLE, type Event } from 'js-yaml';
import type { Json } from '../values/json.js';
import type { Value } from '../values/value.js';
import { DocumentReader, type ReadOptions } from './document.js';
import { placeAt, type TextPlace } from './error.js';
import { YamlStream } from './events.js';

export interface YamlDocument {
  value: Json;
  /** The line on which its content starts. */
  line: number;
}

/** The event after the one that opens a document. */
const ROOT = 1;

function readFirst(text: string, mappings: 'objects' | 'maps', options: ReadOptions): unknown {
  const stream = new YamlStream(text, 'first document');
  return stream.events.length === 0 ? null : new DocumentReader(stream, ROOT, mappings, options).node();
}

/** The first document, as sigs.k8s.io/yaml's `Unmarshal` gives it; null if it is empty. */
export function readYaml(text: string, options: ReadOptions = {}): Json {
  return readFirst(text, 'objects', options) as Json;
}

/** `readYaml` for templates. */
export function readYamlValue(text: string, options: ReadOptions = {}): Value {
  return readFirst(text, 'maps', options) as Value;
}

/** Every document that is not empty. */
export function readYamlDocuments(text: string, options: ReadOptions = {}): YamlDocument[] {
  const stream = new YamlStream(text, 'all documents');
  const documents: YamlDocument[] = [];
  let line = 1;
  let counted = 0;
  for (let root = ROOT; root < stream.events.length;) {
    const reader = new DocumentReader(stream, root, 'objects', options);
    const value = reader.node() as Json;
    if (value !== null) {
      const offset = stream.offsetOf(root);
      line += stream.text.slice(counted, offset).split('\n').length - 1;
      counted = offset;
      documents.push({ value, line });
    }
    root = reader.index + 1 + ROOT;
  }
  return documents;
}

export interface YamlPlace extends TextPlace {
  /** If the value is a `|` block: where its own first line and column are in the text. */
  literal?: { line: number; column: number };
}

/** Where a path's key or item is written in the first document, or else the nearest one above it. */
export function locateInYaml(text: string, path: readonly (string | number)[]): YamlPlace | undefined {
  const stream = new YamlStream(text, 'first document');
  let found: Child | undefined;
  let isExact = true;
  for (const step of path) {
    const child = childrenOf(stream, found?.value ?? ROOT).findLast(({ name }) => name === String(step));
    isExact = child !== undefined;
    if (!isExact) break;
    found = child;
  }
  if (!found) return undefined;
  const place = placeAt(stream.text, stream.offsetOf(found.start));
  const value = stream.events[found.value];
  if (!isExact || value?.type !== EVENT_ID.SCALAR || value.style !== SCALAR_STYLE.LITERAL_BLOCK) return place;
  return { ...place, literal: { line: placeAt(stream.text, value.valueStart).line, column: value.indent + 1 } };
}

interface Child {
  name: string;
  start: number;
  value: number;
}

function childrenOf(stream: YamlStream, parent: number): Child[] {
  const { events } = stream;
  const type = events[parent]?.type;
  const children: Child[] = [];
  if (type !== EVENT_ID.MAPPING && type !== EVENT_ID.SEQUENCE) return children;
  for (let start = parent + 1; events[start]?.type !== EVENT_ID.POP;) {
    const first = events[start];
    const key = first?.type === EVENT_ID.SCALAR ? stream.scalarText(first) : '';
    const value = type === EVENT_ID.MAPPING ? after(events, start) : start;
    children.push({ name: type === EVENT_ID.MAPPING ? key : String(children.length), start, value });
    start = after(events, value);
  }
  return children;
}

function after(events: Event[], node: number): number {
  let index = node;
  let open = 0;
  do {
    const type = events[index++]?.type;
    if (type === EVENT_ID.MAPPING || type === EVENT_ID.SEQUENCE) open++;
    else if (type === EVENT_ID.POP) open--;
  } while (open > 0);
  return index;
}
