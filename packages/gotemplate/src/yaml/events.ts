import {
  CHOMPING_MODE,
  EVENT_ID,
  getScalarValue,
  parseEvents,
  SCALAR_STYLE,
  YAMLException,
  type Event,
  type ScalarEvent,
} from 'js-yaml';
import { placeAt, YamlError } from './error.js';

// js-yaml follows YAML 1.2. patches/js-yaml*.patch gives it go-yaml's grammar where the two differ.

export const MAX_CHARACTERS = 32 * 1024 * 1024;
export const MAX_DEPTH = 200;

const NEEDS_A_CLOSER_LOOK = /[^\t\n\r -~\xa0-\u2027\u202a-\ud7ff]/;
const CONTROL = /[^\t\n\r -~\x85\xa0-\ud7ff\ue000-\ufffd\u{10000}-\u{10ffff}]/u;
const LINE_SEPARATOR = /[\u2028\u2029]/;
const BREAKS = /[ \t]*(?:[\n\r\u2028\u2029][ \t]*)+|[ \t]+/g;

const REWORDINGS: [RegExp, string][] = [
  [/^nesting exceeded/, `nested deeper than the limit of ${MAX_DEPTH} levels`],
  [/^bad indentation/, 'bad indentation, or text that needs quotes'],
  [/^end of the stream or/, 'this text neither starts nor continues a YAML document'],
  // The parser's own words would quote the text, which may be a password.
  [/^(tag name|undeclared tag)/, 'text that starts with ! must be quoted'],
];

/** A text with its parser events, whose offsets point into it. */
export class YamlStream {
  readonly text: string;
  readonly events: Event[];
  private readonly hasLineSeparators: boolean = false;

  constructor(source: string, extent: 'first document' | 'all documents') {
    if (source.length > MAX_CHARACTERS) throw new YamlError('the text is larger than the limit of 32 MiB');
    this.text = source;
    let lines = source;
    if (NEEDS_A_CLOSER_LOOK.test(source)) {
      // YAML 1.1 also ends a line at NEL, LS and PS.
      this.text = source.replace(/^\ufeff/, '').replaceAll('\x85', '\n');
      this.hasLineSeparators = LINE_SEPARATOR.test(source);
      lines = this.text.replace(/[\u2028\u2029]/g, '\n');
      const control = CONTROL.exec(this.text);
      if (control) throw this.errorAt(control.index, describeControl(control[0]));
    }
    const options = { maxDepth: MAX_DEPTH, firstDocument: extent === 'first document' };
    try {
      this.events = parseEvents(lines, options);
    } catch (error) {
      if (!(error instanceof YAMLException)) throw error;
      throw this.syntaxError(error.mark?.position ?? 0, error.reason);
    }
  }

  private syntaxError(offset: number, reason: string): YamlError {
    // Text copied from a web page looks right, and fails only some lines further on.
    const noBreakSpace = this.text.lastIndexOf(':\xa0', offset);
    const [, reworded = reason] = REWORDINGS.find(([pattern]) => pattern.test(reason)) ?? [];
    const hint =
      noBreakSpace < 0 ? '' : ` (line ${placeAt(this.text, noBreakSpace).line} has a no-break space after a colon)`;
    return this.errorAt(offset, reworded + hint);
  }

  errorAt(offset: number, reason: string): YamlError {
    return new YamlError(reason, placeAt(this.text, offset));
  }

  /** Where the node at this event starts. An empty one has no text, so it takes the place of the one before. */
  offsetOf(index: number): number {
    for (let at = index; at >= 0; at--) {
      const event = this.events[at];
      if (event?.type === EVENT_ID.SCALAR && event.valueStart >= 0) return event.valueStart;
      if (event?.type === EVENT_ID.ALIAS) return event.anchorStart - 1;
      if (event?.type === EVENT_ID.MAPPING || event?.type === EVENT_ID.SEQUENCE) return event.start;
    }
    return 0;
  }

  scalarText(event: ScalarEvent): string {
    if (event.fast) return this.text.slice(event.valueStart, event.valueEnd);
    const isBlock = event.style === SCALAR_STYLE.LITERAL_BLOCK || event.style === SCALAR_STYLE.FOLDED_BLOCK;
    if (this.hasLineSeparators) {
      const raw = this.text.slice(event.valueStart, event.valueEnd);
      if (LINE_SEPARATOR.test(raw)) return isBlock ? blockWithSeparators(raw, event) : flowWithSeparators(raw, event);
    }
    const value = getScalarValue(this.text, event);
    // Unlike YAML 1.2, Go supplies no line break where the text ends without one.
    const unterminated = isBlock && event.chomping !== CHOMPING_MODE.STRIP && !this.endsLine(event);
    return unterminated ? value.replace(/\n$/, '') : value;
  }

  private endsLine({ valueEnd, indent, chomping }: ScalarEvent): boolean {
    const last = this.text[valueEnd - 1];
    return last === '\n' || last === '\r' || (indent < 0 && chomping === CHOMPING_MODE.CLIP);
  }
}

export function describeControl(character: string): string {
  const code = character.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0');
  return `control characters are not allowed: remove U+${code}`;
}

export function findControl(text: string): string | undefined {
  return CONTROL.exec(text)?.[0];
}

function unescaped(raw: string, event: ScalarEvent): string {
  return getScalarValue(raw, { ...event, valueStart: 0, valueEnd: raw.length });
}

/** LS and PS end a line like any break, but stay in the value and are never folded. */
function flowWithSeparators(raw: string, event: ScalarEvent): string {
  let value = '';
  let start = 0;
  for (const { 0: run, index } of raw.matchAll(BREAKS)) {
    if (!LINE_SEPARATOR.test(run)) continue;
    const breaks = run.replace(/\r\n?/g, '\n').replace(/[ \t]/g, '').replace(/^\n/, '');
    value += unescaped(raw.slice(start, index), event) + breaks;
    start = index + run.length;
  }
  return value + unescaped(raw.slice(start), event);
}

function blockWithSeparators(raw: string, event: ScalarEvent): string {
  const lines = raw.replace(/\r\n?/g, '\n');
  // The library takes a separator for part of a line, so that line is indented once, at its start.
  const indent = Math.max(0, event.indent);
  const joined = lines
    .replace(new RegExp(`(?<=[\u2028\u2029]) {1,${indent || 1}}`, 'g'), '')
    .replace(new RegExp(`(?<=^|\n) {0,${indent}}(?=[\u2028\u2029])`, 'g'), ' '.repeat(indent));
  const whole = unescaped(joined, { ...event, indent, chomping: CHOMPING_MODE.KEEP });
  const value = lines.endsWith('\n') ? whole : whole.slice(0, -1);
  if (event.chomping === CHOMPING_MODE.KEEP) return value;
  let end = value.length;
  while (end > 0 && /[\n\u2028\u2029]/.test(value.charAt(end - 1))) end--;
  return value.slice(0, end > 0 && event.chomping === CHOMPING_MODE.CLIP ? end + 1 : end);
}
