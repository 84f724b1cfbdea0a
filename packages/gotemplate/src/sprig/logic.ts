import { fn, type Functions } from '../engine/function.js';
import { deepEqual } from '../values/equality.js';
import { isTrue, kindName, typeName } from '../values/value.js';

export const logicFunctions: Functions = {
  default: fn(['any', '...any'], (fallback, given) => (isTrue(given[0]) ? (given[0] ?? null) : fallback)),
  empty: fn(['any'], (value) => !isTrue(value)),
  coalesce: fn(['...any'], (values) => values.find(isTrue) ?? null),
  all: fn(['...any'], (values) => values.every(isTrue)),
  any: fn(['...any'], (values) => values.some(isTrue)),
  ternary: fn(['any', 'any', 'bool'], (ifTrue, ifFalse, condition) => (condition ? ifTrue : ifFalse)),
  fail: fn(['string'], (message) => {
    throw new Error(message);
  }),

  typeOf: fn(['any'], typeName),
  typeIs: fn(['string', 'any'], (name, value) => name === typeName(value)),
  typeIsLike: fn(['string', 'any'], (name, value) => [name, `*${name}`].includes(typeName(value))),
  kindOf: fn(['any'], kindName),
  kindIs: fn(['string', 'any'], (name, value) => name === kindName(value)),
  deepEqual: fn(['any', 'any'], (a, b, run) => deepEqual(a, b, run)),
};
