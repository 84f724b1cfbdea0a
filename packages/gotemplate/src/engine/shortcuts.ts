import { isTrue } from '../values/value.js';
import { typedArgument, type Argument } from './arguments.js';
import { equals } from './comparison.js';
import type { Site } from './errors.js';
import type { Evaluator, Found } from './frame.js';

/** `and` and `or` stop at the first operand that decides, so they cannot be ordinary functions. */
function logical(operands: readonly Evaluator[], stopsOn: boolean): Evaluator {
  return (dot, frame) => {
    let value: Found;
    for (const operand of operands) {
      value = operand(dot, frame);
      if (isTrue(value) === stopsOn) break;
    }
    return value ?? undefined;
  };
}

function equality(site: Site, left: Evaluator, right: Evaluator, expected: boolean): Evaluator {
  return (dot, frame) => {
    const a = left(dot, frame);
    const b = right(dot, frame);
    frame.run.site = site;
    return equals(a ?? null, b ?? null, frame.run) === expected;
  };
}

/** Closures for the built-in functions that conditions are made of; undefined where a plain call will do. */
export function compileShortcut(site: Site, args: readonly Argument[]): Evaluator | undefined {
  const operands = args.map((argument) => typedArgument(argument, 'any') as Evaluator);
  const [first, second] = operands;
  if (!first) return undefined;
  switch (site.callee) {
    case 'and':
    case 'or':
      return logical(operands, site.callee === 'or');
    case 'not':
      return second ? undefined : (dot, frame) => !isTrue(first(dot, frame));
    case 'eq':
    case 'ne':
      return second && operands.length === 2 ? equality(site, first, second, site.callee === 'eq') : undefined;
    default:
      return undefined;
  }
}
