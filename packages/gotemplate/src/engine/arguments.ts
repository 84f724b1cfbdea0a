import type { Operand } from '../syntax/nodes.js';
import { DICT, goTypeOf, Integer, LIST, Struct, TypedDict, TypedList, typeName } from '../values/value.js';
import { siteText, type Site } from './errors.js';
import { failing, type Evaluator, type Found } from './frame.js';
import type { ParameterType } from './function.js';

/** Something to pass to a function, before the parameter's type is known. */
export interface Argument {
  readonly site: Site;
  readonly evaluate: Evaluator;
  /** Set for constants, which take the type that is asked of them. */
  readonly literal?: Operand['term'];
  /** It comes out of a pipeline, so a nil is no value at all. */
  readonly isSettled: boolean;
}

function goName(type: ParameterType): string {
  if (type === 'duration') return 'time.Duration';
  return type === 'dict' ? DICT.name : type === 'list' ? LIST.name : type.replace('struct ', '');
}

/** The value as the function's implementation takes it; undefined if Go would not assign it. */
function convert(value: Found, type: ParameterType): unknown {
  switch (type) {
    case 'dict':
      if (value === undefined) return new TypedDict(DICT, null);
      return value instanceof Map && goTypeOf(value)?.zero === undefined ? value : undefined;
    case 'list':
      if (value === undefined) return new TypedList(LIST, null);
      return Array.isArray(value) && (goTypeOf(value) ?? LIST) === LIST ? value : undefined;
    case 'string':
      return typeof value === 'string' ? value : undefined;
    case 'bool':
      return typeof value === 'boolean' ? value : undefined;
    case 'int':
      return typeof value === 'bigint' ? Number(value) : undefined;
    case 'duration':
      return value instanceof Integer && value.type.name === goName(type) ? value.value : undefined;
    case 'float64':
      return typeof value === 'number' ? value : undefined;
    default:
      // Go takes a pointer where its target is wanted.
      return value instanceof Struct && [goName(type), `*${goName(type)}`].includes(value.type.name)
        ? value
        : undefined;
  }
}

function typedLiteral(term: Operand['term'], type: ParameterType): unknown {
  if (term.kind === 'constant') return convert(term.value, type);
  if (term.kind !== 'number') return convert(undefined, type);
  const { integer, float } = term.value;
  if (type === 'float64') return float;
  if (integer === undefined) return undefined;
  if (type === 'uint32') return integer < 0n ? undefined : Number(BigInt.asUintN(32, integer));
  return type === 'duration' ? integer : convert(integer, type);
}

function literalMismatch(term: Operand['term'], type: ParameterType, text: string): string {
  if (term.kind === 'nil') return `cannot assign nil to ${goName(type)}`;
  if (type === 'string' || type === 'bool') return `expected ${type}; found ${text}`;
  if (type === 'int' || type === 'duration') return `expected integer; found ${text}`;
  if (type === 'uint32') return `expected unsigned integer; found ${text}`;
  return type === 'float64' ? `expected float; found ${text}` : `can't handle ${text} for arg of type ${goName(type)}`;
}

/** Checks and converts an argument as Go does. For `any`, the caller still turns undefined into null. */
export function typedArgument(argument: Argument, type: ParameterType): Evaluator<unknown> {
  const { site, evaluate, literal, isSettled } = argument;
  if (type === 'any') return literal?.kind === 'nil' ? () => null : evaluate;
  if (literal) {
    const value = typedLiteral(literal, type);
    return value === undefined ? failing(site, literalMismatch(literal, type, siteText(site))) : () => value;
  }
  return (dot, frame) => {
    const found = evaluate(dot, frame);
    if (type === 'string' && typeof found === 'string') return found;
    const value = isSettled ? (found ?? undefined) : found;
    const converted = convert(value, type);
    if (converted !== undefined) return converted;
    if (value === undefined) return frame.run.fail(site, `invalid value; expected ${goName(type)}`);
    const actual = value === null ? 'interface {}' : typeName(value);
    return frame.run.fail(site, `wrong type for value; expected ${goName(type)}; got ${actual}`);
  };
}
