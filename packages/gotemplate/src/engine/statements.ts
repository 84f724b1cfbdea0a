import { formatValue } from '../format/print.js';
import type { Block, Branch, Pipeline, Statement } from '../syntax/nodes.js';
import { sortedKeys } from '../values/bytes.js';
import { Integer, isTrue, Struct, type Value } from '../values/value.js';
import type { Site } from './errors.js';
import { compilePipeline } from './expressions.js';
import { siteOf, type Evaluator, type Found, type Frame, type Unit } from './frame.js';

/** Loops are left by return value, not by exception. */
type Jump = 'break' | 'continue' | undefined;
export type Executor = Evaluator<Jump>;

/** Compiles the block when it first runs: most of a chart is switched off in any one render. */
export function compileBlock(unit: Unit, block: Block): Executor {
  const { steps } = block;
  let parts: (string | Executor)[] | undefined;
  return (dot, frame) => {
    parts ??= block.statements.map((statement) => compileStatement(unit, statement));
    frame.run.steps += steps;
    for (let index = 0; index < parts.length; index++) {
      const part = parts[index] as string | Executor;
      if (typeof part === 'string') {
        frame.output += part;
      } else {
        const jump = part(dot, frame);
        if (jump !== undefined) return jump;
      }
    }
    return undefined;
  };
}

function compileStatement(unit: Unit, statement: Statement): string | Executor {
  switch (statement.kind) {
    case 'text':
      return statement.text;
    case 'action':
      return compileAction(unit, statement.pipeline);
    case 'if':
    case 'with':
      return compileConditional(unit, statement.kind === 'with', statement.branches, statement.otherwise);
    case 'range':
      return compileRange(unit, statement.pipeline, statement.body, statement.otherwise);
    case 'break':
    case 'continue':
      return () => statement.kind;
    case 'template': {
      const site = siteOf(unit, statement.span);
      const data = statement.pipeline && compilePipeline(unit, statement.pipeline);
      return (dot, frame) => {
        const value = data?.(dot, frame) ?? null;
        frame.run.site = site;
        frame.output += frame.run.include(statement.name, value);
      };
    }
  }
}

function compileAction(unit: Unit, pipeline: Pipeline): Executor {
  const evaluate = compilePipeline(unit, pipeline);
  if (pipeline.targets.length > 0) return (dot, frame) => void evaluate(dot, frame);
  const site = siteOf(unit, pipeline);
  return (dot, frame) => {
    const value = evaluate(dot, frame);
    frame.output += typeof value === 'string' ? value : printed(value, site, frame);
  };
}

function printed(value: Found, site: Site, { run }: Frame): string {
  if (value === undefined || value === null) return '<no value>';
  run.site = site;
  if (!(value instanceof Struct)) return formatValue(value, run);
  // An action prints what a pointer points to, and finds a `String` method on either.
  return (
    (value.type.methods?.['String']?.call(value, run) as string | undefined) ??
    formatValue(value, run).replace(/^&/, '')
  );
}

function compileConditional(unit: Unit, movesDot: boolean, branches: readonly Branch[], otherwise: Block): Executor {
  const cases = branches.map(({ pipeline, body }) => ({
    test: compilePipeline(unit, pipeline),
    body: compileBlock(unit, body),
  }));
  const fallback = otherwise.statements.length > 0 ? compileBlock(unit, otherwise) : undefined;
  return (dot, frame) => {
    for (let index = 0; index < cases.length; index++) {
      const { test, body } = cases[index] as (typeof cases)[number];
      const value = test(dot, frame);
      if (isTrue(value)) return body(movesDot ? value : dot, frame);
    }
    return fallback?.(dot, frame);
  };
}

function compileRange(unit: Unit, pipeline: Pipeline, block: Block, otherwise: Block): Executor {
  const site = siteOf(unit, pipeline);
  const evaluate = compilePipeline(unit, pipeline);
  const [body, fallback] = [compileBlock(unit, block), compileBlock(unit, otherwise)];
  const itemSlot = pipeline.targets.at(-1)?.slot;
  const keySlot = pipeline.targets.at(-2)?.slot;

  /** Returns whether the loop goes on. */
  function turn(key: Value, item: Value, frame: Frame): boolean {
    const { run, variables } = frame;
    run.site = site;
    run.spend(2);
    run.checkSize(frame.output.length);
    if (keySlot !== undefined) variables[keySlot] = key;
    if (itemSlot !== undefined) variables[itemSlot] = item;
    return body(item, frame) !== 'break';
  }

  return (dot, frame) => {
    const value = evaluate(dot, frame);
    if (Array.isArray(value)) {
      for (let index = 0; index < value.length; index++) {
        if (!turn(keySlot === undefined ? null : BigInt(index), value[index] ?? null, frame)) break;
      }
      if (value.length > 0) return undefined;
    } else if (value instanceof Map) {
      // The body may change the map; Go goes on with the entries that it had at the start.
      const entries = sortedKeys(value).map((key) => [key, value.get(key) ?? null] as const);
      frame.run.steps += entries.length * 4;
      for (const [key, item] of entries) if (!turn(key, item, frame)) break;
      if (entries.length > 0) return undefined;
    } else if (typeof value === 'bigint' || value instanceof Integer) {
      const count = value instanceof Integer ? value.value : value;
      if (keySlot !== undefined) frame.run.fail(site, `can't use ${count} to iterate over more than one variable`);
      for (let index = 0n; index < count; index++) {
        if (!turn(null, value instanceof Integer ? new Integer(value.type, index) : index, frame)) break;
      }
      if (count > 0n) return undefined;
    } else if (value !== undefined && value !== null) {
      frame.run.fail(site, `range can't iterate over ${formatValue(value, frame.run)}`);
    }
    // In Go, a `break` in the else block ends this loop, while a `continue` goes to the enclosing one.
    return fallback(dot, frame) === 'continue' ? 'continue' : undefined;
  };
}
