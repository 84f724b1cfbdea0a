import type { Value } from '../values/value.js';
import { typedArgument, type Argument } from './arguments.js';
import type { Site } from './errors.js';
import { failing, type Evaluator, type Found, type Frame } from './frame.js';
import type { TemplateFunction } from './function.js';

// Every call pays for the text that goes in and for what comes out, so no function can forget to.

function take(argument: Evaluator<unknown>, dot: Found, frame: Frame): unknown {
  const value = argument(dot, frame);
  if (typeof value === 'string') frame.run.steps += value.length >> 4;
  return value ?? null;
}

function paid(result: Value, frame: Frame): Value {
  if (typeof result === 'string') frame.run.allocate(result.length);
  else if (Array.isArray(result)) frame.run.spend(result.length >> 3);
  return result;
}

function gathered(items: readonly Evaluator<unknown>[]): Evaluator<unknown[]> {
  return (dot, frame) => {
    const values: unknown[] = [];
    for (const item of items) values.push(take(item, dot, frame));
    return values;
  };
}

function countMismatch(site: Site, { parameters, rest }: TemplateFunction, count: number): string | undefined {
  if (rest ? count >= parameters.length : count === parameters.length) return undefined;
  return `wrong number of args for ${site.callee}: want ${rest ? 'at least ' : ''}${parameters.length} got ${count}`;
}

/** Calls with up to three parameters, which is nearly all of them, get a closure that makes no array. */
export function compileCall(site: Site, target: TemplateFunction, args: readonly Argument[]): Evaluator {
  const { parameters, rest, call } = target;
  const mismatch = countMismatch(site, target, args.length);
  if (mismatch) return failing({ ...site, callee: undefined }, mismatch);
  const typed = args.map((argument, index) => typedArgument(argument, parameters[index] ?? rest ?? 'any'));
  const inputs = rest ? [...typed.slice(0, parameters.length), gathered(typed.slice(parameters.length))] : typed;
  const [first, second, third, fourth] = inputs;

  if (first && !second) {
    return (dot, frame) => {
      const a = take(first, dot, frame);
      frame.run.site = site;
      return paid(call(a, frame.run), frame);
    };
  }
  if (first && second && !third) {
    return (dot, frame) => {
      const a = take(first, dot, frame);
      const b = take(second, dot, frame);
      frame.run.site = site;
      return paid(call(a, b, frame.run), frame);
    };
  }
  if (first && second && third && !fourth) {
    return (dot, frame) => {
      const a = take(first, dot, frame);
      const b = take(second, dot, frame);
      const c = take(third, dot, frame);
      frame.run.site = site;
      return paid(call(a, b, c, frame.run), frame);
    };
  }
  const all = gathered(inputs);
  return (dot, frame) => {
    const values = all(dot, frame);
    frame.run.site = site;
    return paid(call(...values, frame.run), frame);
  };
}
