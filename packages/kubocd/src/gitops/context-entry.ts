import { diffArrays } from 'diff';
import { type Document, isMap, isScalar, parseDocument, visit, type YAMLMap } from 'yaml';
import type { Host } from './parsed-file.js';
import { isBlank, isContent, linesOf, textOf } from './split.js';

/** The fields of a Context's spec that KuboCD's chart passes on. */
export const CONTEXT_KEYS = ['description', 'protected', 'parents', 'context'];

const syntaxByHost = new WeakMap<object, Document>();

function syntaxOf(host: Host): Document {
  const syntax = syntaxByHost.get(host.object) ?? parseDocument(host.text, { version: '1.1' });
  syntaxByHost.set(host.object, syntax);
  return syntax;
}

export function indentOf(line: string): number {
  return line.length - line.trimStart().length;
}

/** Moves a line from one depth to another. A comment to the left of the block goes to the margin. */
export function reindent(line: string, from: number, to: number): string {
  if (line.length <= from && isBlank(line)) return '';
  return indentOf(line) < from ? line.trimStart() : ' '.repeat(to) + line.slice(from);
}

function usesAlias(map: YAMLMap): boolean {
  let found = false;
  visit(map, { Alias: () => void (found = true) });
  return found;
}

/** The lines of one entry of `contexts` in Helm values, which can be shown and edited as a Context's spec. */
export class ContextEntry {
  readonly line: number;
  private readonly lines: string[];
  private readonly start: number;
  private readonly end: number;
  private readonly column: number;
  private readonly dash: string;
  /** Lines of `name`, `namespace` and keys that the chart ignores. They stay as they are. */
  private readonly fixed = new Set<number>();

  /** Undefined for an entry whose lines don't stand alone: one in flow style, or with an alias. */
  static in(host: Host): ContextEntry | undefined {
    const map = host.entry && syntaxOf(host).getIn(host.entry, true);
    return isMap(map) && !map.flow && !usesAlias(map) ? new ContextEntry(host, map) : undefined;
  }

  private constructor(host: Host, map: YAMLMap) {
    const keys = map.items.flatMap(({ key }) => {
      if (!isScalar(key) || !key.range) return [];
      const before = host.text.slice(0, key.range[0]).split('\n');
      return { name: String(key.value), index: before.length - 1, prefix: before.at(-1) ?? '' };
    });
    this.lines = linesOf(host.text);
    this.start = keys[0]?.index ?? 0;
    this.dash = keys[0]?.prefix ?? '';
    this.column = this.dash.length;
    this.line = host.line + this.start;
    this.lines[this.start] = ' '.repeat(this.column) + this.lines[this.start]?.slice(this.column);

    const isInside = (line: string): boolean => !isBlank(line) && indentOf(line) >= this.column;
    const next = this.lines.findIndex((line, index) => index > this.start && isContent(line) && !isInside(line));
    this.end = this.lines.slice(0, next < 0 ? undefined : next).findLastIndex(isInside) + 1;

    for (const [position, key] of keys.entries()) {
      if (CONTEXT_KEYS.includes(key.name)) continue;
      const block = this.lines.slice(key.index, keys[position + 1]?.index ?? this.end);
      for (let offset = block.findLastIndex(isContent); offset >= 0; offset--) this.fixed.add(key.index + offset);
    }
  }

  specLines(): string[] {
    return this.lines
      .slice(this.start, this.end)
      .filter((_, offset) => !this.fixed.has(this.start + offset))
      .map((line) => reindent(line, this.column, 2));
  }

  /** The host's text with these lines, indented by two, as the entry's spec. */
  withSpec(specLines: string[]): string {
    const before = this.specLines();
    const changes = diffArrays(before, specLines, { maxEditLength: 2000 }) ?? [
      { value: before, removed: true, added: false },
      { value: specLines, removed: false, added: true },
    ];
    const entry: string[] = [];
    let index = this.start;
    const copyFixed = (): void => {
      while (this.fixed.has(index)) entry.push(this.lines[index++] ?? '');
    };
    copyFixed();
    for (const { value, added, removed } of changes) {
      for (const line of value) {
        if (added) {
          entry.push(reindent(line, 2, this.column));
          continue;
        }
        copyFixed();
        if (!removed) entry.push(this.lines[index] ?? '');
        index++;
      }
    }
    copyFixed();
    const first = entry.findIndex(isContent);
    entry[first] = this.dash + entry[first]?.slice(this.column);
    return textOf([...this.lines.slice(0, this.start), ...entry, ...this.lines.slice(this.end)]);
  }

  /** The host's text without the entry. */
  removed(): string {
    const start = this.dash.includes('-') ? this.start : this.lines.slice(0, this.start).findLastIndex(isContent);
    return textOf(this.lines.toSpliced(start, this.end - start));
  }
}
