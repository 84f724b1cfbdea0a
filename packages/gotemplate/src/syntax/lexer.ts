import { syntaxError } from '../engine/errors.js';
import { describeRune, quote } from '../format/quote.js';
import type { Source } from './nodes.js';

export type Token =
  | 'word'
  | 'field'
  | 'dot'
  | 'variable'
  | 'string'
  | 'character'
  | 'number'
  | '('
  | ')'
  | '|'
  | 'declare'
  | 'assign'
  | 'symbol'
  | 'close';

const UNICODE_WORD = /[\p{L}\p{Nd}_]*/uy;
const REAL = String.raw`[+-]?(?:0[xX][\da-fA-F_]*(?:\.[\da-fA-F_]*)?(?:[pP][+-]?[\d_]*)?|0[oO][0-7_]*(?:\.[0-7_]*)?|0[bB][01_]*(?:\.[01_]*)?|[\d_]*(?:\.[\d_]*)?(?:[eE][+-]?[\d_]*)?)i?`;
const NUMBER = new RegExp(`${REAL}(?:(?=[+-])${REAL})?`, 'y');
const BINDING = /[ \t\r\n]*(?::=|=|,)/y;
const UNTERMINATED = { '"': 'quoted string', "'": 'character constant', '`': 'raw quoted string' };

function isSpace(code: number): boolean {
  return code === 32 || code === 10 || code === 9 || code === 13;
}

function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

function isAsciiWord(code: number): boolean {
  return (code >= 97 && code <= 122) || (code >= 65 && code <= 90) || code === 95 || isDigit(code);
}

/** A cursor over a template. It holds the current token in its own fields, so scanning allocates next to nothing. */
export class Lexer {
  token: Token = 'close';
  start = 0;
  end = 0;
  /** Where the token before this one ended; less than `start` if there was space between them. */
  previousEnd = 0;
  /** Whether the last `readText` stopped at an action, not at the end of the template. */
  atAction = false;
  private trimsNextText = false;
  private readonly text: string;

  constructor(readonly source: Source) {
    this.text = source.text;
  }

  get value(): string {
    return this.text.slice(this.start, this.end);
  }

  fail(reason: string, at = this.start): never {
    throw syntaxError(this.source, at, reason);
  }

  unexpected(context: string): never {
    const value = this.token === 'close' ? '}}' : this.value;
    return this.fail(
      `unexpected ${value.length > 10 ? `${quote(value.slice(0, 10))}...` : quote(value)} in ${context}`,
    );
  }

  /** Reads up to the next action, past any comments, and leaves the cursor on that action's first token. */
  readText(): string {
    const { text } = this;
    for (let result = ''; ;) {
      let from = this.end;
      if (this.trimsNextText) while (isSpace(text.charCodeAt(from))) from++;
      const open = text.indexOf('{{', from);
      this.atAction = open >= 0;
      if (open < 0) {
        this.start = this.end = text.length;
        return result + text.slice(from);
      }
      const trims = text.charCodeAt(open + 2) === 45 && isSpace(text.charCodeAt(open + 3));
      let to = open;
      if (trims) while (to > from && isSpace(text.charCodeAt(to - 1))) to--;
      result += text.slice(from, to);
      this.start = this.end = open + (trims ? 4 : 2);
      if (!text.startsWith('/*', this.end)) {
        this.advance();
        return result;
      }
      const commentEnd = text.indexOf('*/', this.end + 2);
      if (commentEnd < 0) this.fail('unclosed comment');
      if (!this.closesAt(commentEnd + 2)) this.fail('comment ends before closing delimiter');
    }
  }

  /** Moves to the next token of the action. */
  advance(): void {
    const { text } = this;
    let at = (this.previousEnd = this.end);
    while (isSpace(text.charCodeAt(at))) at++;
    this.start = at;
    const code = text.charCodeAt(at);
    const closes = code === 125 ? this.closesAt(at) : code === 45 && at > this.end && this.closesAt(at - 1);
    this.token = closes ? 'close' : this.scan(at, code);
  }

  /** Whether the current token is a variable that is about to be declared or assigned. */
  atBinding(): boolean {
    BINDING.lastIndex = this.end;
    return this.token === 'variable' && BINDING.test(this.text);
  }

  private closesAt(at: number): boolean {
    const trims = isSpace(this.text.charCodeAt(at)) && this.text.charCodeAt(at + 1) === 45;
    const delimiter = trims ? at + 2 : at;
    if (!this.text.startsWith('}}', delimiter)) return false;
    this.trimsNextText = trims;
    this.end = delimiter + 2;
    return true;
  }

  private scan(at: number, code: number): Token {
    const character = this.text[at];
    this.end = at + 1;
    switch (character) {
      case undefined:
        return this.fail('unclosed action');
      case '.':
        if (isDigit(this.text.charCodeAt(at + 1))) return this.scanNumber(at);
        this.scanWord(at + 1);
        return this.end === at + 1 ? 'dot' : 'field';
      case '$':
        this.scanWord(at + 1);
        return 'variable';
      case '"':
      case '`':
      case "'":
        this.scanQuoted(at, character);
        return character === "'" ? 'character' : 'string';
      case '(':
      case ')':
      case '|':
        return character;
      case '=':
        return 'assign';
      case ':':
        if (this.text[this.end++] !== '=') this.fail('expected :=');
        return 'declare';
      case '+':
      case '-':
        return this.scanNumber(at);
    }
    if (isDigit(code)) return this.scanNumber(at);
    if (isAsciiWord(code) || this.wordEnd(at) > at) {
      this.scanWord(at);
      return 'word';
    }
    if (code < 32 || code > 126) this.fail(`unrecognized character in action: ${this.describe(at)}`);
    return 'symbol';
  }

  private wordEnd(from: number): number {
    let at = from;
    while (isAsciiWord(this.text.charCodeAt(at))) at++;
    if (!(this.text.charCodeAt(at) > 127)) return at;
    UNICODE_WORD.lastIndex = at;
    UNICODE_WORD.test(this.text);
    return UNICODE_WORD.lastIndex;
  }

  private scanWord(from: number): void {
    const end = (this.end = this.wordEnd(from));
    const next = this.text.charCodeAt(end);
    // At the end of the text `charAt` gives '', which passes too.
    if (next === 46 || isSpace(next) || ',|:()'.includes(this.text.charAt(end))) return;
    if (!this.text.startsWith('}}', end)) this.fail(`bad character ${this.describe(end)}`, end);
  }

  private scanNumber(at: number): Token {
    NUMBER.lastIndex = at;
    NUMBER.test(this.text);
    const end = NUMBER.lastIndex;
    this.end = this.wordEnd(end) > end ? end + 1 : end;
    if (this.end > end) this.fail(`bad number syntax: ${quote(this.value)}`);
    return 'number';
  }

  private scanQuoted(start: number, mark: keyof typeof UNTERMINATED): void {
    const isRaw = mark === '`';
    let at = start + 1;
    for (; this.text[at] !== mark; at++) {
      if (!isRaw && this.text[at] === '\\') at++;
      if (at >= this.text.length || (!isRaw && this.text[at] === '\n')) this.fail(`unterminated ${UNTERMINATED[mark]}`);
    }
    this.end = at + 1;
  }

  private describe(at: number): string {
    return describeRune(this.text.codePointAt(at) ?? 0);
  }
}
