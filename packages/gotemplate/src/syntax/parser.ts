import { quote } from '../format/quote.js';
import { trimSpace } from '../values/runes.js';
import { Lexer } from './lexer.js';
import type { Block, Branch, Definition, Source, Statement } from './nodes.js';
import { PipelineParser } from './pipelines.js';
import { Scope } from './scope.js';

const EMPTY: Block = { statements: [], steps: 0 };

/** Every template that a source defines, its own top level included. Throws a `TemplateError`. */
export function parseSyntax(source: Source, isFunction: (name: string) => boolean = () => true): Definition[] {
  return new Parser(source, isFunction).definitions();
}

/** Parses the structure around pipelines. Each method leaves the cursor on the `}}` of its last action. */
class Parser {
  private readonly lexer: Lexer;
  private readonly pipelines: PipelineParser;
  private readonly defined = new Map<string, Definition>();
  private loopDepth = 0;

  constructor(source: Source, isFunction: (name: string) => boolean) {
    this.lexer = new Lexer(source);
    this.pipelines = new PipelineParser(this.lexer, isFunction);
  }

  definitions(): Definition[] {
    const body = this.block(true);
    if (this.lexer.atAction) this.lexer.fail(`unexpected {{${this.lexer.value}}}`);
    this.define(this.lexer.source.name, body);
    return [...this.defined.values()];
  }

  private define(name: string, body: Block): void {
    const isEmpty = body.statements.every((each) => each.kind === 'text' && trimSpace(each.text) === '');
    if (this.defined.get(name)?.isEmpty !== false) {
      this.defined.set(name, { name, body, variableCount: this.pipelines.scope.slotCount, isEmpty });
    } else if (!isEmpty) {
      this.lexer.fail(`template: multiple definition of template ${quote(name)}`);
    }
  }

  /** Stops at the end of the source, or on the word `end` or `else`. */
  private block(isTopLevel: boolean): Block {
    const { lexer, pipelines } = this;
    const statements: Statement[] = [];
    const operandsOutside = pipelines.operandCount;
    for (;;) {
      const text = lexer.readText();
      if (text !== '') statements.push({ kind: 'text', text });
      const word = lexer.token === 'word' ? lexer.value : '';
      if (!lexer.atAction || word === 'end' || word === 'else') break;
      if (word === 'define' && isTopLevel) {
        lexer.advance();
        this.definition(pipelines.string('define clause'), 'define clause');
      } else {
        statements.push(this.statement(word));
      }
    }
    const steps = 1 + statements.length + pipelines.operandCount - operandsOutside;
    pipelines.operandCount = operandsOutside;
    return { statements, steps };
  }

  private innerBlock(): Block {
    const opening = this.lexer.start;
    const block = this.pipelines.nested(() => this.block(false));
    if (!this.lexer.atAction) this.lexer.fail('unexpected EOF: this block has no {{end}}', opening);
    return block;
  }

  private statement(word: string): Statement {
    switch (word) {
      case 'if':
      case 'with':
        return this.conditional(word);
      case 'range':
        return this.range();
      case 'template':
      case 'block':
        return this.invocation(word);
      case 'break':
      case 'continue':
        this.lexer.advance();
        this.expectClose(`{{${word}}}`);
        if (this.loopDepth === 0) this.lexer.fail(`{{${word}}} outside {{range}}`);
        return { kind: word };
      default:
        return { kind: 'action', pipeline: this.pipelines.pipeline('command') };
    }
  }

  private conditional(kind: 'if' | 'with'): Statement {
    const { lexer, pipelines } = this;
    const mark = pipelines.scope.mark;
    const branches: Branch[] = [];
    let hasElse: boolean;
    do {
      lexer.advance();
      branches.push({ pipeline: pipelines.pipeline(kind), body: this.branchBody() });
      hasElse = this.passElse();
    } while (hasElse && lexer.value === kind);
    return { kind, branches, otherwise: this.finish(hasElse, mark) };
  }

  private range(): Statement {
    const mark = this.pipelines.scope.mark;
    this.lexer.advance();
    const pipeline = this.pipelines.pipeline('range');
    this.loopDepth++;
    const body = this.branchBody();
    this.loopDepth--;
    return { kind: 'range', pipeline, body, otherwise: this.finish(this.passElse(), mark) };
  }

  private branchBody(): Block {
    const { scope } = this.pipelines;
    const mark = scope.mark;
    const body = this.innerBlock();
    // In Go, a branch's variables still parse in the branches after it.
    for (const name of scope.leave(mark)) scope.mention(name);
    return body;
  }

  private passElse(): boolean {
    const isElse = this.lexer.value === 'else';
    if (isElse) this.lexer.advance();
    return isElse;
  }

  /** Parses the `else` block, if there is one, and the `end`. */
  private finish(hasElse: boolean, mark: number): Block {
    if (hasElse) this.expectClose('else');
    const otherwise = hasElse ? this.innerBlock() : EMPTY;
    this.expectEnd();
    this.pipelines.scope.leave(mark);
    return otherwise;
  }

  private invocation(word: 'template' | 'block'): Statement {
    const { lexer, pipelines } = this;
    const context = `${word} clause`;
    lexer.advance();
    const { start } = lexer;
    const name = pipelines.string(context);
    const pipeline = word === 'template' && lexer.token === 'close' ? undefined : pipelines.pipeline(context);
    const span = { start, end: lexer.previousEnd, at: start };
    if (word === 'block') this.definition(name, context);
    return { kind: 'template', name, pipeline, span };
  }

  private definition(name: string, context: string): void {
    const { pipelines, loopDepth } = this;
    const { scope } = pipelines;
    this.expectClose(context);
    pipelines.scope = new Scope();
    this.loopDepth = 0;
    const body = this.innerBlock();
    this.expectEnd();
    this.define(name, body);
    pipelines.scope = scope;
    this.loopDepth = loopDepth;
  }

  private expectEnd(): void {
    if (this.lexer.value !== 'end') this.lexer.fail('expected end; found {{else}}');
    this.lexer.advance();
    this.expectClose('end');
  }

  private expectClose(context: string): void {
    if (this.lexer.token !== 'close') this.lexer.unexpected(context);
  }
}
