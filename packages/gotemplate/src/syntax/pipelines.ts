import { quote } from '../format/quote.js';
import type { Lexer, Token } from './lexer.js';
import { characterLiteral, numberLiteral, stringLiteral } from './literals.js';
import type { Command, Operand, Pipeline, Term } from './nodes.js';
import { Scope } from './scope.js';

const MAX_NESTING = 300;
const KEYWORDS = new Set('block break continue define else end if range template with'.split(' '));
const DOT: Term = { kind: 'dot' };
const NONE: readonly never[] = [];

function isLiteral({ term, fields }: Operand): boolean {
  return fields.length === 0 && term.kind !== 'function' && term.kind !== 'variable' && term.kind !== 'pipeline';
}

/** Parses what is inside an action: declarations, commands and their operands. */
export class PipelineParser {
  scope = new Scope();
  operandCount = 0;
  private nesting = 0;

  constructor(
    private readonly lexer: Lexer,
    private readonly isFunction: (name: string) => boolean,
  ) {}

  /** Parentheses and blocks share one limit, which keeps the parser and the evaluator within the stack. */
  nested<T>(parse: () => T): T {
    if (++this.nesting > MAX_NESTING) this.lexer.fail(`nested more than ${MAX_NESTING} levels deep`);
    const result = parse();
    this.nesting--;
    return result;
  }

  /** Stops on the closing token. */
  pipeline(context: string, closing: Token = 'close'): Pipeline {
    const { lexer, scope } = this;
    const { start } = lexer;
    const names = lexer.token === 'variable' && lexer.atBinding() ? this.boundNames(context) : NONE;
    const declares = lexer.token === 'declare';
    if (names.length > 0) lexer.advance();
    const assigned = names.map((name) => scope.mention(name));
    const commands: Command[] = [];
    while (lexer.token !== closing) {
      if (lexer.token === 'close') lexer.fail('unclosed left paren');
      if (lexer.token === ')') lexer.fail('unexpected right paren');
      const command = this.command(context);
      if (commands.push(command) > 1 && isLiteral(command.head)) {
        lexer.fail(`non executable command in pipeline stage ${commands.length}`, command.start);
      }
      if (commands.length > MAX_NESTING) lexer.fail(`more than ${MAX_NESTING} commands in one pipeline`);
    }
    if (commands.length === 0) lexer.fail(`missing value for ${context}`);
    const targets = declares ? names.map((name) => scope.declare(name)) : assigned;
    return { start, end: lexer.previousEnd, at: start, targets, commands };
  }

  string(context: string): string {
    const { lexer } = this;
    if (lexer.token !== 'string') lexer.unexpected(context);
    const value = stringLiteral(lexer.value) ?? lexer.fail(`invalid syntax in string ${lexer.value}`);
    lexer.advance();
    return value;
  }

  /** Stops on the `:=` or `=`. */
  private boundNames(context: string): string[] {
    const { lexer } = this;
    const names = [lexer.value];
    lexer.advance();
    if (lexer.token !== 'symbol') return names;
    if (context !== 'range') lexer.fail(`too many declarations in ${context}`);
    lexer.advance();
    if (!lexer.atBinding()) lexer.fail('range can only initialize variables');
    names.push(lexer.value);
    lexer.advance();
    if (lexer.token === 'symbol') lexer.fail('too many declarations in range');
    return names;
  }

  private command(context: string): Command {
    const { lexer } = this;
    const head = this.operand(context);
    const args: Operand[] = [];
    while (lexer.token !== '|' && lexer.token !== 'close' && lexer.token !== ')') {
      if (lexer.start === lexer.previousEnd) lexer.unexpected('operand');
      args.push(this.operand('operand'));
    }
    const end = lexer.previousEnd;
    if (lexer.token === '|') lexer.advance();
    return { start: head.start, end, at: head.start, head, args };
  }

  private operand(context: string): Operand {
    const { lexer } = this;
    const { start, token } = lexer;
    this.operandCount++;
    const term = this.term(context);
    const fields = token === 'field' ? [lexer.value.slice(1)] : [];
    if (token !== 'string') lexer.advance();
    let at = start;
    while (lexer.token === 'field' && lexer.start === lexer.previousEnd) {
      if (at === start) {
        if (isLiteral({ start, end: start, at, term, fields })) {
          lexer.fail(`unexpected . after term ${quote(lexer.source.text.slice(start, lexer.start))}`);
        }
        at = lexer.start;
      }
      fields.push(lexer.value.slice(1));
      lexer.advance();
    }
    return { start, end: lexer.previousEnd, at, term, fields };
  }

  private term(context: string): Term {
    const { lexer } = this;
    switch (lexer.token) {
      case 'field':
      case 'dot':
        return DOT;
      case 'word':
        return this.word(lexer.value, context);
      case 'string':
        return { kind: 'constant', value: this.string(context) };
      case 'variable': {
        const variable = this.scope.find(lexer.value) ?? lexer.fail(`undefined variable ${quote(lexer.value)}`);
        return { kind: 'variable', variable };
      }
      case 'number': {
        const value = numberLiteral(lexer.value) ?? lexer.fail(`illegal number syntax: ${quote(lexer.value)}`);
        return { kind: 'number', value };
      }
      case 'character': {
        const value = characterLiteral(lexer.value) ?? lexer.fail(`malformed character constant: ${lexer.value}`);
        return { kind: 'number', value };
      }
      case '(':
        lexer.advance();
        return { kind: 'pipeline', pipeline: this.nested(() => this.pipeline('parenthesized pipeline', ')')) };
      default:
        return lexer.unexpected(context);
    }
  }

  private word(name: string, context: string): Term {
    if (name === 'true' || name === 'false') return { kind: 'constant', value: name === 'true' };
    if (name === 'nil') return { kind: 'nil' };
    if (KEYWORDS.has(name)) this.lexer.fail(`unexpected <${name}> in ${context}`);
    if (!this.isFunction(name)) this.lexer.fail(`function ${quote(name)} not defined`);
    return { kind: 'function', name };
  }
}
