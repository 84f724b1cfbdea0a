import type { Command, Operand, Pipeline, Variable } from '../syntax/nodes.js';
import type { Argument } from './arguments.js';
import { builtins } from './builtins.js';
import { compileCall } from './calls.js';
import { siteText, type Site } from './errors.js';
import { compileFields, interned } from './fields.js';
import { failing, siteOf, type Evaluator, type Unit } from './frame.js';
import { compileShortcut } from './shortcuts.js';

const LONGEST_KEY = 64;

/** The result may still be `null`: most users of it do not care, and the others settle it themselves. */
export function compilePipeline(unit: Unit, pipeline: Pipeline): Evaluator {
  let result: Argument | undefined;
  for (const command of pipeline.commands) {
    result = { site: siteOf(unit, command), evaluate: compileCommand(unit, command, result), isSettled: true };
  }
  let { evaluate } = result as Argument;
  for (const target of pipeline.targets) evaluate = assigning(siteOf(unit, pipeline), target, evaluate);
  return evaluate;
}

function assigning(site: Site, { name, slot }: Variable, evaluate: Evaluator): Evaluator {
  if (slot === undefined) return failing(site, `undefined variable: ${name}`);
  return (dot, frame) => (frame.variables[slot] = evaluate(dot, frame) ?? undefined);
}

function compileCommand(unit: Unit, command: Command, piped: Argument | undefined): Evaluator {
  const args = command.args.map((operand) => compileArgument(unit, operand));
  const withArguments = (all: Argument[]): Evaluator => compileOperand(unit, command.head, all, command);
  if (!piped) return withArguments(args);
  if (args.every((argument) => argument.literal) && command.head.fields.length === 0 && !isLazy(command.head)) {
    return withArguments([...args, piped]);
  }
  // The piped value is the last argument, but is worked out first.
  const call = withArguments([...args, { ...piped, evaluate: (_, frame) => frame.run.held.at(-1) }]);
  return (dot, frame) => {
    const { held } = frame.run;
    held.push(piped.evaluate(dot, frame));
    const result = call(dot, frame);
    held.pop();
    return result;
  };
}

function isLazy({ term }: Operand): boolean {
  return term.kind === 'function' && (term.name === 'and' || term.name === 'or');
}

function compileArgument(unit: Unit, operand: Operand): Argument {
  const { term, fields } = operand;
  const isLiteral = term.kind === 'constant' || term.kind === 'number' || term.kind === 'nil';
  return {
    site: siteOf(unit, operand),
    evaluate: compileOperand(unit, operand, [], operand),
    literal: isLiteral ? term : undefined,
    isSettled: term.kind === 'pipeline' && fields.length === 0,
  };
}

function compileOperand(unit: Unit, operand: Operand, args: Argument[], whole: Command | Operand): Evaluator {
  const { term, fields } = operand;
  const site = siteOf(unit, operand);
  if (fields.length > 0) return compileFields(site, compileReceiver(unit, operand), fields, args);
  if (term.kind === 'function') return compileFunction(unit, siteOf(unit, whole, term.name), term.name, args);
  if (args.length > 0) return failing(site, `can't give argument to non-function ${siteText(site)}`);
  switch (term.kind) {
    case 'dot':
      return (dot) => dot;
    case 'nil':
      return failing(site, 'nil is not a command');
    case 'constant': {
      const value =
        typeof term.value === 'string' && term.value.length <= LONGEST_KEY ? interned(term.value) : term.value;
      return () => value;
    }
    case 'number': {
      const { natural } = term.value;
      return natural === undefined ? failing(site, `${siteText(site)} overflows int`) : () => natural;
    }
    case 'variable': {
      const { name, slot } = term.variable;
      return slot === undefined ? failing(site, `undefined variable: ${name}`) : (_, frame) => frame.variables[slot];
    }
    case 'pipeline':
      return compilePipeline(unit, term.pipeline);
  }
}

function compileReceiver(unit: Unit, operand: Operand): Evaluator | undefined {
  if (operand.term.kind === 'dot') return undefined;
  const receiver = compileOperand(unit, { ...operand, fields: [] }, [], operand);
  return operand.term.kind === 'pipeline' ? (dot, frame) => receiver(dot, frame) ?? undefined : receiver;
}

function compileFunction(unit: Unit, site: Site, name: string, args: readonly Argument[]): Evaluator {
  const target = unit.findFunction(name);
  if (!target) return failing(site, `"${name}" is not a defined function`);
  return (target === builtins[name] ? compileShortcut(site, args) : undefined) ?? compileCall(site, target, args);
}
