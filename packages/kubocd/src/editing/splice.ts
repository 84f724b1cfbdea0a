import { isMap, isScalar, isSeq } from 'yaml';
import type { ParsedNode, YAMLMap, YAMLSeq } from 'yaml';
import type { Plain } from './value.js';
import { entryLines, indent, itemLines, writeBlock, writeInline, writeText } from './write.js';
import type { Block, Quote } from './write.js';

export type Collection = YAMLMap.Parsed | YAMLSeq.Parsed;

const quotes: Record<string, Quote> = { QUOTE_DOUBLE: '"', QUOTE_SINGLE: "'" };

/** Where one entry of a map or item of a list is written. `mark` is just past its `:` or `-`. */
interface Place {
  start: number;
  mark: number | undefined;
  end: number;
  node: ParsedNode | null;
}

/** The three smallest changes to one collection of a text. Each returns the whole new text. */
export class Splicer {
  private readonly newline: string;

  constructor(
    private readonly text: string,
    private readonly parent: Collection,
    private readonly style: 'block' | 'inline',
  ) {
    this.newline = text.includes('\r\n') ? '\r\n' : '\n';
  }

  replace(index: number, value: Plain): string {
    const { start, mark, end, node } = this.place(index);
    const written = this.parent.flow ? inline(value) : this.write(value, node);
    const quote = quoteToKeep(node, value);
    if (typeof value === 'string' && written.lines.length === 0) written.head = writeText(value, quote);
    const staysInPlace = node && !node.tag && node.range[0] < node.range[1] && !isBlock(node);
    if (staysInPlace && written.lines.length === 0) return this.splice(node.range[0], end, written.head);

    const anchor = node?.anchor ? ` &${node.anchor}` : '';
    if (mark === undefined) {
      return isMap(this.parent) ? this.splice(end, end, `: ${written.head}`) : this.splice(start, end, written.head);
    }
    if (this.parent.flow) return this.splice(mark, end, `${anchor} ${written.head}`);
    const rest =
      node && isBlock(node) ? this.text.slice(mark, this.lineEnd(mark)) : this.text.slice(end, this.lineEnd(end));
    const isCompact = node && isBlock(node) && !isScalar(node) && node.range[0] < this.lineEnd(mark);
    const comment = isCompact ? '' : (/\s+#.*/.exec(rest)?.[0] ?? '');
    const lines =
      isSeq(this.parent) && !anchor && !comment
        ? itemLines(written).map((line, i) => (i === 0 ? line.slice(1) : line))
        : [`${anchor}${written.head && ` ${written.head}`}${comment}`, ...indent(written.lines, 2)];
    return this.splice(mark, this.lineEnd(end), this.join(lines));
  }

  /** Adds an entry (with a key) or an item (without) so that it has position `index`. */
  insert(index: number, key: string | undefined, value: Plain): string {
    const neighbour = this.place(Math.max(index - 1, 0));
    if (this.parent.flow) {
      const item = `${key === undefined ? '' : `${writeText(key)}: `}${writeInline(value)}`;
      const column = this.columnAt(neighbour.start);
      const gap = this.startsLine(neighbour.start) ? this.newline + ' '.repeat(column) : ' ';
      return index === 0
        ? this.splice(neighbour.start, neighbour.start, `${item},${gap}`)
        : this.splice(neighbour.end, neighbour.end, `,${gap}${item}`);
    }
    const written = this.write(value, null);
    const lines = key === undefined ? itemLines(written) : entryLines(key, written);
    if (index === 0) {
      const margin = ' '.repeat(this.columnAt(neighbour.start));
      return this.splice(neighbour.start, neighbour.start, this.join(lines) + this.newline + margin);
    }
    const at = this.lineEnd(neighbour.end);
    return this.splice(at, at, this.join(['', ...lines]));
  }

  /** The collection must keep at least one other entry. */
  remove(index: number): string {
    const { start, end } = this.place(index);
    if (!this.parent.flow && this.startsLine(start)) {
      return this.splice(start - this.columnAt(start), this.lineEnd(end) + this.newlineLengthAt(this.lineEnd(end)), '');
    }
    return index + 1 < this.parent.items.length
      ? this.splice(start, this.place(index + 1).start, '')
      : this.splice(this.place(index - 1).end, end, '');
  }

  private write(value: Plain, old: ParsedNode | null): Block {
    const wasFlow = (isMap(old) || isSeq(old)) && old.flow && old.items.length > 0;
    return this.style === 'inline' || wasFlow ? inline(value) : writeBlock(value);
  }

  private place(index: number, parent = this.parent): Place {
    const item = parent.items[index];
    if (!item) throw new RangeError(`No item ${index} in this collection`);
    const [key, node] = 'key' in item ? [item.key, item.value] : [undefined, item];
    const tokens = parent.srcToken?.items.filter((token) => token.value ?? token.sep ?? token.start.some(isDash))[
      index
    ];
    const lead = tokens?.start.find(({ type }) => !['space', 'newline', 'comment', 'comma'].includes(type));
    const indicator = key ? tokens?.sep?.find(({ type }) => type === 'map-value-ind') : tokens?.start.find(isDash);
    const start = lead?.offset ?? (key ?? node)?.range[0] ?? 0;
    const mark = indicator && indicator.offset + 1;
    const isEmpty = !node || (node.range[0] === node.range[1] && !node.anchor && !node.tag);
    return { start, mark, node, end: isEmpty ? (mark ?? key?.range[1] ?? start) : this.endOf(node) };
  }

  /** The library's range for a block runs on over the blank lines and comments after it. */
  private endOf(node: ParsedNode): number {
    if (!isBlock(node)) return node.range[1];
    if (isMap(node) || isSeq(node)) return this.place(node.items.length - 1, node).end;
    const source = this.text.slice(node.range[0], node.range[1]);
    const keepsBlankLines = /^[|>]\d?\+/.test(source);
    return node.range[0] + (keepsBlankLines ? source.replace(/\r?\n$/, '') : source.trimEnd()).length;
  }

  private join([first = '', ...rest]: string[]): string {
    return [first, ...indent(rest, this.columnAt(this.place(0).start))].join(this.newline);
  }

  private columnAt(offset: number): number {
    return offset === 0 ? 0 : offset - this.text.lastIndexOf('\n', offset - 1) - 1;
  }

  private startsLine(offset: number): boolean {
    return this.text.slice(offset - this.columnAt(offset), offset).trim() === '';
  }

  private lineEnd(offset: number): number {
    const end = this.text.indexOf('\n', offset);
    return this.text[end - 1] === '\r' ? end - 1 : end;
  }

  private newlineLengthAt(offset: number): number {
    return this.text[offset] === '\r' ? 2 : 1;
  }

  private splice(from: number, to: number, inserted: string): string {
    return this.text.slice(0, from) + inserted + this.text.slice(to);
  }
}

/** Quotes that the author chose stay. Those that the old text needed go with it, as when `nginx:` is typed on. */
function quoteToKeep(old: ParsedNode | null, value: Plain): Quote | undefined {
  if (!isScalar(old) || typeof value !== 'string') return undefined;
  const needsQuotes = (text: string): boolean => writeText(text) !== text;
  return needsQuotes(old.source) && !needsQuotes(value) ? undefined : quotes[old.type ?? ''];
}

function inline(value: Plain): Block {
  return { head: writeInline(value), lines: [] };
}

function isDash({ type }: { type: string }): boolean {
  return type === 'seq-item-ind';
}

function isBlock(node: ParsedNode): boolean {
  if (isMap(node) || isSeq(node)) return !node.flow;
  return isScalar(node) && (node.type === 'BLOCK_LITERAL' || node.type === 'BLOCK_FOLDED');
}
