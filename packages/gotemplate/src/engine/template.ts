import type { Source } from '../syntax/nodes.js';
import { parseSyntax } from '../syntax/parser.js';
import { builtins } from './builtins.js';
import { interned } from './fields.js';
import type { Functions, TemplateFunction } from './function.js';
import { compileBlock, type Executor } from './statements.js';

export interface Template {
  readonly name: string;
  readonly source: Source;
  readonly functions: Functions;
  readonly isEmpty: boolean;
  readonly variableCount: number;
  readonly body: Executor;
}

/** A text's top level and all that it defines. It never changes, so any number of sets and runs may share it. */
export interface ParsedTemplate {
  readonly name: string;
  readonly templates: readonly Template[];
}

export function parseTemplate(name: string, text: string, functions: Functions): ParsedTemplate {
  const source = { name, text };
  const findFunction = (word: string): TemplateFunction | undefined =>
    Object.hasOwn(functions, word) ? functions[word] : Object.hasOwn(builtins, word) ? builtins[word] : undefined;
  const templates = parseSyntax(source, (word) => findFunction(word) !== undefined).map((definition) => ({
    name: interned(definition.name),
    source,
    functions,
    isEmpty: definition.isEmpty,
    variableCount: definition.variableCount,
    body: compileBlock({ source, definition: definition.name, findFunction }, definition.body),
  }));
  return { name, templates };
}
