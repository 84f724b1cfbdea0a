import { quote } from '../format/quote.js';
import type { Lexer, Token } from './lexer.js';
import { characterLiteral, numberLiteral, stringLiteral } from './literals.js';
import type { Command, Operand, Pipeline, Term } from './nodes.js';
import { Scope } from './scope.js';

const MAX_NESTING = 300;
const KEYWORDS = new Set('block break continue define else end if range template with'.split(' '));
const DOT: Term = { kind: 'dot' };
const NONE: readonly never[] = [];

function isLiteral({ kind }: Term): boolean {
  return kind !== 'function' && kind !== 'variable' && kind !== 'pipeline';
}

/**
 * Parses what is inside an action: declarations, commands and their operands. Lists are copied once they are complete,
 * as an array that grew by `push` keeps room for many more items, and a large chart has tens of thousands of them.
 */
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
    const declares = names.length > 0 && lexer.token !== 'assign';
    if (names.length > 0 && lexer.token !== 'variable') lexer.advance();
    const assigned = names.length > 0 ? names.map((name) => scope.mention(name)) : NONE;
    const commands: Command[] = [];
    while (lexer.token !== closing) {
      if (lexer.token === 'close') lexer.fail('unclosed left paren');
      if (lexer.token === ')') lexer.fail('unexpected right paren');
      const command = this.command(context);
      if (commands.push(command) > 1 && command.head.fields.length === 0 && isLiteral(command.head.term)) {
        lexer.fail(`non executable command in pipeline stage ${commands.length}`, command.start);
      }
      if (commands.length > MAX_NESTING) lexer.fail(`more than ${MAX_NESTING} commands in one pipeline`);
    }
    if (commands.length === 0) lexer.fail(`missing value for ${context}`);
    const targets = declares ? names.map((name) => scope.declare(name)) : assigned;
    return { start, end: lexer.previousEnd, at: start, targets, commands: commands.slice() };
  }

  string(context: string): string {
    const { lexer } = this;
    if (lexer.token !== 'string') lexer.unexpected(context);
    const value = stringLiteral(lexer.value) ?? lexer.fail(`invalid syntax in string ${lexer.value}`);
    lexer.advance();
    return value;
  }

  /** Stops on the `:=` or `=`, or else on the variable that starts the pipeline. */
  private boundNames(context: string): string[] {
    const { lexer } = this;
    const names = [lexer.value];
    lexer.advance();
    if (lexer.token !== 'symbol') return names;
    if (context !== 'range') lexer.fail(`too many declarations in ${context}`);
    lexer.advance();
    if ((lexer.token as Token) !== 'variable') lexer.fail('range can only initialize variables');
    // Go reads `range $a, $b` as `range $a := $b`.
    if (!lexer.atBinding()) return names;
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
    return { start: head.start, end, at: head.start, head, args: args.length > 0 ? args.slice() : NONE };
  }

  private operand(context: string): Operand {
    const { lexer } = this;
    const { start, token } = lexer;
    this.operandCount++;
    const term = this.term(context);
    if (token !== 'string') lexer.advance();
    const termEnd = lexer.previousEnd;
    while (lexer.token === 'field' && lexer.start === lexer.previousEnd) lexer.advance();
    const end = lexer.previousEnd;
    const { text } = lexer.source;
    if (end > termEnd && token !== 'field' && isLiteral(term)) {
      lexer.fail(`unexpected . after term ${quote(text.slice(start, termEnd))}`, termEnd);
    }
    const fieldsStart = token === 'field' ? start : termEnd;
    const fields = end > fieldsStart ? text.slice(fieldsStart + 1, end).split('.') : NONE;
    return { start, end, at: end > termEnd ? termEnd : start, term, fields };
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
