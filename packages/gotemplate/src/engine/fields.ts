import { quote } from '../format/quote.js';
import { goTypeOf, Struct, typeName, type Value } from '../values/value.js';
import type { Argument } from './arguments.js';
import { compileCall } from './calls.js';
import type { Site } from './errors.js';
import type { Evaluator, Found, Frame } from './frame.js';
import type { TemplateFunction } from './function.js';

type Reader = (receiver: Found, dot: Found, frame: Frame) => Found;

/** Property names are unique in memory, so a Map finds one without comparing its characters. */
export function interned(name: string): string {
  return Object.keys({ [name]: true })[0] ?? name;
}

function isExported(name: string): boolean {
  return /^\p{Lu}/u.test(name);
}

/** Reads a key, field or method of any value. */
function reader(site: Site, name: string, args: readonly Argument[], isFirst: boolean): Reader {
  const mayBeMethod = isExported(name);
  const receiverArgument: Argument = { site, evaluate: (_, frame) => frame.run.held.pop(), isSettled: true };
  let compiled: { method: TemplateFunction; call: Evaluator } | undefined;

  return (receiver, dot, frame) => {
    const { run } = frame;
    if (receiver === undefined) {
      return run.missingKey === 'error' ? run.fail(site, `nil data; no entry for key ${quote(name)}`) : undefined;
    }
    if (receiver === null) return run.fail(site, `nil pointer evaluating interface {}.${name}`);
    const type = goTypeOf(receiver);
    const method = mayBeMethod ? type?.methods?.[name] : undefined;
    if (method) {
      if (compiled?.method !== method) {
        compiled = { method, call: compileCall({ ...site, callee: name }, method, [receiverArgument, ...args]) };
      }
      run.held.push(receiver);
      return compiled.call(dot, frame);
    }
    if (receiver instanceof Map) {
      if (args.length > 0) run.fail(site, `${name} is not a method but has arguments`);
      const value = receiver.get(name);
      if (value !== undefined || run.missingKey === 'default') return value;
      return run.missingKey === 'zero'
        ? (type?.zero ?? null)
        : run.fail(site, `map has no entry for key ${quote(name)}`);
    }
    const field = receiver instanceof Struct ? receiver.fields.get(name) : undefined;
    if (field === undefined) {
      const shownType = isFirst || receiver instanceof Struct ? typeName(receiver) : 'interface {}';
      return run.fail(site, `can't evaluate field ${name} in type ${shownType}`);
    }
    return args.length > 0 ? run.fail(site, `${name} has arguments but cannot be invoked as function`) : field;
  };
}

interface Step {
  readonly name: string;
  readonly mayBeMethod: boolean;
  /** Made when a plain look-up in a map first does not do. */
  read: Reader | undefined;
}

/** `base.a.b args`, where only the last field gets the arguments. No `base` means the dot. */
export function compileFields(
  site: Site,
  base: Evaluator | undefined,
  names: readonly string[],
  args: readonly Argument[],
): Evaluator {
  const last = names.at(-1);
  if (args.length > 0 && last !== undefined) {
    const receiver = compileFields(site, base, names.slice(0, -1), []);
    const read = reader(site, last, args, names.length === 1);
    return (dot, frame) => read(receiver(dot, frame), dot, frame);
  }
  const steps = names.map((name): Step => ({ name: interned(name), mayBeMethod: isExported(name), read: undefined }));
  return (dot, frame) => {
    let value = base ? base(dot, frame) : dot;
    for (let index = 0; index < steps.length; index++) {
      const step = steps[index] as Step;
      if (value instanceof Map) {
        const next: Value | undefined = value.get(step.name);
        if (next !== undefined && !(step.mayBeMethod && goTypeOf(value)?.methods?.[step.name])) {
          value = next;
          continue;
        }
      }
      value = (step.read ??= reader(site, step.name, [], index === 0))(value, dot, frame);
    }
    return value;
  };
}
