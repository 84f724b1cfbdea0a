import type { Value } from '../values/value.js';

export interface Source {
  readonly name: string;
  readonly text: string;
}

/** A stretch of the source. `at` is where Go points in errors, which in `.a.b` is the second field. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly at: number;
}

/** An untyped number: it takes the type of the parameter that it is passed to, if it fits. */
export interface NumberConstant {
  /** What it is where any type will do; absent if that overflows int. */
  readonly natural: Value | undefined;
  readonly integer: bigint | undefined;
  readonly float: number | undefined;
}

export type Term =
  | { readonly kind: 'dot' | 'nil' }
  | { readonly kind: 'constant'; readonly value: string | boolean }
  | { readonly kind: 'number'; readonly value: NumberConstant }
  | { readonly kind: 'function'; readonly name: string }
  | { readonly kind: 'variable'; readonly variable: Variable }
  | { readonly kind: 'pipeline'; readonly pipeline: Pipeline };

/** A term and the fields read from it: `.a.b` is the dot with two fields. */
export interface Operand extends Span {
  readonly term: Term;
  readonly fields: readonly string[];
}

export interface Variable {
  readonly name: string;
  /** Its place among the running template's variables; absent if using it fails at run time. */
  readonly slot: number | undefined;
}

export interface Command extends Span {
  readonly head: Operand;
  readonly args: readonly Operand[];
}

export interface Pipeline extends Span {
  readonly targets: readonly Variable[];
  readonly commands: readonly Command[];
}

export interface Branch {
  readonly pipeline: Pipeline;
  readonly body: Block;
}

export type Statement =
  | { readonly kind: 'text'; readonly text: string }
  | { readonly kind: 'action'; readonly pipeline: Pipeline }
  | { readonly kind: 'if' | 'with'; readonly branches: readonly Branch[]; readonly otherwise: Block }
  | { readonly kind: 'range'; readonly pipeline: Pipeline; readonly body: Block; readonly otherwise: Block }
  | { readonly kind: 'template'; readonly name: string; readonly pipeline: Pipeline | undefined; readonly span: Span }
  | { readonly kind: 'break' | 'continue' };

export interface Block {
  readonly statements: readonly Statement[];
  /** How many statements and operands it has, leaving out nested blocks: the cost of running it once. */
  readonly steps: number;
}

export interface Definition {
  readonly name: string;
  readonly body: Block;
  readonly variableCount: number;
  /** Only white space, so it never replaces an earlier definition. */
  readonly isEmpty: boolean;
}
