import { resolvePlain } from '@slipway/gotemplate/yaml';
import { isAlias, isMap, isScalar, isSeq, LineCounter, parseDocument } from 'yaml';
import type { Pair, ParsedNode, Scalar, YAMLError } from 'yaml';
import { valueAt } from './value.js';
import type { Path, Plain } from './value.js';

/** Aliases can multiply a short text; no real document comes near this many values. */
const maxValues = 200_000;

export class YamlTextError extends Error {
  constructor(
    readonly reason: string,
    readonly line: number,
  ) {
    super(`Line ${line}: ${reason}`);
  }
}

export type Entry = Pair<ParsedNode, ParsedNode | null>;

/** One YAML document: its text, its syntax tree with positions, and the value that Kubernetes reads from it. */
export class ParsedText {
  readonly root: ParsedNode | null;
  readonly value: Plain;
  private readonly lines = new LineCounter();
  private readonly open = new Set<ParsedNode>();
  // Filled in document order; the library's own look-up walks the whole document for each alias.
  private readonly anchors = new Map<string, ParsedNode>();
  private readonly anchored = new Set<ParsedNode>();
  private readonly targets = new Map<ParsedNode, ParsedNode>();
  private values = 0;

  constructor(readonly text: string) {
    const document = parseDocument(text, {
      schema: 'failsafe',
      keepSourceTokens: true,
      prettyErrors: false,
      lineCounter: this.lines,
    });
    const [error] = document.errors;
    if (error) {
      const line = this.lineAt(error.pos[0]);
      throw new YamlTextError(reasonFor(error, text.split('\n')[line - 1] ?? ''), line);
    }
    this.root = document.contents;
    this.value = this.valueOf(this.root);
  }

  lineAt(offset: number): number {
    return this.lines.linePos(offset).line;
  }

  keyOf(entry: Entry): string {
    const key = this.valueOf(entry.key);
    if (typeof key === 'object' && key !== null) this.refuse(entry.key, 'A key must be text. Is a "{{" unquoted?');
    return String(key);
  }

  /** The nodes written along `path`, the root first. It stops early at an alias, a scalar or a missing step. */
  nodesAlong(path: Path): ParsedNode[] {
    const nodes = this.root ? [this.root] : [];
    for (const step of path) {
      const parent = nodes.at(-1);
      const child = isMap(parent)
        ? parent.items.find((entry) => !isMerge(entry) && this.keyOf(entry) === step)?.value
        : isSeq(parent) && typeof step === 'number' && parent.items[step];
      if (!child) break;
      nodes.push(child);
    }
    return nodes;
  }

  valueOf(node: ParsedNode | null): Plain {
    if (!node) return null;
    if (++this.values > maxValues) this.refuse(node, `The document holds more than ${maxValues} values.`);
    if (node.anchor && !this.anchored.has(node)) {
      this.anchored.add(node);
      this.anchors.set(node.anchor, node);
    }
    if (isScalar(node)) return readScalar(node);
    if (isAlias(node)) {
      const target = this.targets.get(node) ?? this.anchors.get(node.source);
      if (!target) this.refuse(node, `No anchor &${node.source} comes before this alias.`);
      if (this.open.has(target)) this.refuse(node, `The anchor &${node.source} contains itself.`);
      this.targets.set(node, target);
      return this.valueOf(target);
    }
    this.open.add(node);
    const value = isSeq(node)
      ? node.items.map((item) => this.valueOf(item))
      : Object.fromEntries(node.items.flatMap((entry) => this.entriesOf(entry)));
    this.open.delete(node);
    return value;
  }

  private entriesOf(entry: Entry): [string, Plain][] {
    if (!isMerge(entry)) return [[this.keyOf(entry), this.valueOf(entry.value)]];
    const value = this.valueOf(entry.value);
    // Of several merged maps the first wins.
    return (Array.isArray(value) ? value.toReversed() : [value]).flatMap((map) => Object.entries(map ?? {}));
  }

  private refuse(node: ParsedNode, reason: string): never {
    throw new YamlTextError(reason, this.lineAt(node.range[0]));
  }
}

/** Text copied from a web page fails for reasons that the parser's words do not name. */
function reasonFor({ code, message }: YAMLError, line: string): string {
  if (code === 'MULTIPLE_DOCS') return 'A second document starts here; keep only one.';
  if (line.startsWith('```')) return 'Remove the ``` lines around the YAML.';
  return /^ *\u00a0|:\u00a0/.test(line) ? 'A no-break space stands where YAML needs a plain one.' : `${message}.`;
}

export function isMerge({ key }: Entry): boolean {
  return isScalar(key) && key.type === 'PLAIN' && key.source === '<<';
}

function readScalar(node: Scalar.Parsed): Plain {
  const isText = node.tag ? !/:(int|float|bool|null)$/.test(node.tag) : node.type !== 'PLAIN';
  const value = isText ? node.source : resolvePlain(node.source);
  return typeof value === 'bigint' && Number.isSafeInteger(Number(value)) ? Number(value) : value;
}

/** The value at `path` (the whole document by default) as Kubernetes reads it. Throws a YamlTextError on bad YAML. */
export function readPath(text: string, path: Path = []): Plain | undefined {
  return valueAt(new ParsedText(text).value, path);
}

/** The line, from 1, where `path` or the nearest thing above it is written. */
export function lineOfPath(text: string, path: Path): number {
  const parsed = new ParsedText(text);
  const nodes = parsed.nodesAlong(path);
  const [parent, node] = [nodes.at(-2), nodes.at(-1)];
  const key = isMap(parent) ? parent.items.find((entry) => entry.value === node)?.key : undefined;
  return parsed.lineAt((key ?? node)?.range[0] ?? 0);
}
