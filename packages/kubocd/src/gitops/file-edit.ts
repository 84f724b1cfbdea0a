import { type DocumentText, isBlank, isContent, isSeparator, keepsBlankLines, linesOf } from './split.js';

interface Line {
  text: string;
  /** Empty on a last line that has none. */
  end: string;
}

/** A file as lines that remember how they end, so that an edit leaves all the others byte for byte. */
class FileLines {
  private readonly mark: string;
  private readonly usualEnd: string;
  lines: Line[];

  constructor(fileText: string) {
    this.mark = fileText.startsWith('\uFEFF') ? '\uFEFF' : '';
    const ends = fileText.match(/\r\n|\r|\n/g) ?? [];
    this.usualEnd = ends[0] ?? '\n';
    this.lines = linesOf(fileText).map((text, index) => ({ text, end: ends[index] ?? '' }));
  }

  replace(start: number, end: number, texts: string[]): string {
    const reusable = new Map<string, Line[]>();
    for (const line of this.lines.slice(start, end).reverse()) {
      if (!reusable.get(line.text)?.push(line)) reusable.set(line.text, [line]);
    }
    const replacement = texts.map((text) => reusable.get(text)?.pop() ?? { text, end: this.usualEnd });
    const lines = [...this.lines.slice(0, start), ...replacement, ...this.lines.slice(end)];
    const last = lines.length - 1;
    return (
      this.mark + lines.map(({ text, end }, index) => text + (end || (index < last ? this.usualEnd : ''))).join('')
    );
  }

  /** The index of the first line from `start` on that is not blank. */
  skipBlanks(start: number): number {
    const found = this.lines.findIndex(({ text }, index) => index >= start && !isBlank(text));
    return found < 0 ? this.lines.length : found;
  }

  startsDocument(index: number): boolean {
    return isSeparator(this.lines[index]?.text ?? '');
  }
}

export function replaceDocument(fileText: string, document: DocumentText, text: string): string {
  const file = new FileLines(fileText);
  const start = document.line - 1;
  const end = start + linesOf(document.text).length;
  const lines = linesOf(text);
  // A document that began on its separator's line still needs a separator.
  if (file.startsDocument(start)) lines.unshift('---');
  return file.replace(start, keepsBlankLines(lines) ? file.skipBlanks(end) : end, lines);
}

/** The file without the document and one of its separators; null if it would hold no other. */
export function removeDocument(fileText: string, document: DocumentText): string | null {
  const file = new FileLines(fileText);
  let start = document.line - 1;
  let end = file.skipBlanks(start + linesOf(document.text).length);
  if (!file.startsDocument(start)) {
    start = file.lines.slice(0, start).findLastIndex(({ text }) => !isBlank(text));
    if (start < 0) [start, end] = [0, end + (/^(?:---|\.\.\.)\s*$/.test(file.lines[end]?.text ?? '') ? 1 : 0)];
  }
  const rest = file.replace(start, end, []);
  return linesOf(rest).some((line) => isContent(line.replace(/^(?:---|\.\.\.)/, ''))) ? rest : null;
}

export function appendDocument(fileText: string, text: string): string {
  const file = new FileLines(fileText);
  return file.replace(file.lines.length, file.lines.length, ['---', ...linesOf(text)]);
}
