import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';

export interface DocumentText {
  /** With LF line ends, and without the separators and blank lines around it. */
  text: string;
  /** Its first line in the file, from 1. */
  line: number;
}

const SEPARATOR = /^(?:---|\.\.\.)(?:[ \t]+|$)/;
const DIRECTIVE = /^%(?:YAML|TAG)\s/;
// After a `|+` scalar, trailing blank lines are part of the value.
const KEEPS_BLANK_LINES = /(?:^|\s)[|>][1-9]?\+[1-9]?[ \t]*(?:#.*)?$/;

export function isSeparator(line: string): boolean {
  return SEPARATOR.test(line);
}

export function isBlank(line: string): boolean {
  return /^[ \t]*$/.test(line);
}

export function isContent(line: string): boolean {
  return !/^[ \t]*(?:#|$)/.test(line);
}

export function keepsBlankLines(lines: string[]): boolean {
  return lines.some((line) => line.includes('+') && KEEPS_BLANK_LINES.test(line));
}

/** The lines of a text, without their ends and without a byte-order mark. */
export function linesOf(text: string): string[] {
  const lines = text.replace(/^\uFEFF/, '').split(/\r\n|\r|\n/);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

export function textOf(lines: string[]): string {
  return lines.map((line) => `${line}\n`).join('');
}

function trimmed(lines: string[], firstLine: number): DocumentText {
  const start = lines.findIndex((line) => !isBlank(line));
  const end = keepsBlankLines(lines) ? lines.length : lines.findLastIndex((line) => !isBlank(line)) + 1;
  return { text: textOf(lines.slice(start, end)), line: firstLine + start };
}

/**
 * The documents of a YAML file, leaving out those with nothing but comments. It goes by lines, as Kustomize and
 * kubectl do, so a broken document does not take its neighbours with it.
 */
export function splitDocuments(fileText: string): DocumentText[] {
  const documents: DocumentText[] = [];
  let lines: string[] = [];
  let firstLine = 1;
  for (const [index, line] of [...linesOf(fileText), '---'].entries()) {
    if (!isSeparator(line)) {
      lines.push(line);
      continue;
    }
    if (lines.some((each) => isContent(each) && !DIRECTIVE.test(each))) documents.push(trimmed(lines, firstLine));
    const rest = line.replace(SEPARATOR, '');
    lines = isContent(rest) ? [rest] : [];
    firstLine = index + 2 - lines.length;
  }
  return documents;
}

/** One document's text as it reads back from a file. Comments outside its separators move inside. */
export function storedText(documentText: string): string {
  const lines = linesOf(documentText).flatMap((line) => {
    if (!isSeparator(line)) return DIRECTIVE.test(line) ? [] : [line];
    return line.replace(SEPARATOR, '') || [];
  });
  return trimmed(lines, 1).text;
}

/** A hash of one document alone, the same whatever its line ends and wherever it sits in a file. */
export function revisionOf(documentText: string): string {
  return bytesToHex(sha256(utf8ToBytes(storedText(documentText)))).slice(0, 32);
}
