import type { Dict, List, Struct, Value } from '../values/value.js';
import type { Run } from './run.js';

/** Go's parameter types, and what the implementation receives for each. */
interface Arguments {
  any: Value;
  string: string;
  bool: boolean;
  int: number;
  /** time.Duration, in nanoseconds. */
  duration: bigint;
  uint32: number;
  float64: number;
  /** map[string]interface{} */
  dict: Dict;
  /** []interface{} */
  list: List;
  /** A struct of the named Go type. */
  [struct: `struct ${string}`]: Struct;
}

export type ParameterType = keyof Arguments;
export type Parameter = ParameterType | `...${ParameterType}`;

type Argument<P> = P extends `...${infer Each extends ParameterType}`
  ? Arguments[Each][]
  : P extends ParameterType
    ? Arguments[P]
    : never;

export interface TemplateFunction {
  readonly parameters: readonly ParameterType[];
  readonly rest: ParameterType | undefined;
  readonly call: (...args: unknown[]) => Value;
}

export type Functions = Readonly<Record<string, TemplateFunction>>;

/**
 * Declares a function for templates. Arguments are checked and converted as Go does it; those of a `...` parameter
 * arrive as one array, and the run comes last. Throwing an `Error` is Go's returning one.
 */
export function fn<const P extends readonly Parameter[]>(
  parameters: P,
  call: (...args: [...{ -readonly [I in keyof P]: Argument<P[I]> }, Run]) => Value,
): TemplateFunction {
  const last = parameters.at(-1);
  const rest = last?.startsWith('...') ? (last.slice(3) as ParameterType) : undefined;
  return {
    parameters: (rest ? parameters.slice(0, -1) : parameters) as readonly ParameterType[],
    rest,
    call: call as TemplateFunction['call'],
  };
}

/** A function of one text that does more for each character than any call pays for. */
export function textFunction(stepsPerCharacter: number, call: (text: string) => Value): TemplateFunction {
  return fn(['string'], (text, run) => {
    run.spend(text.length * stepsPerCharacter);
    return call(text);
  });
}
