import type { Budget } from '../engine/budget.js';
import { fn, type Functions, type TemplateFunction } from '../engine/function.js';
import { deepEqual } from '../values/equality.js';
import { isTrue, kindName, LIST, sublist, TypedList, type GoType, type List, type Value } from '../values/value.js';
import { toInteger } from './casts.js';

const LISTS: GoType = { name: '[][]interface {}' };

function asList(value: Value, action: string): List {
  if (!Array.isArray(value)) throw new Error(`Cannot ${action} on type ${value === null ? 'nil' : kindName(value)}`);
  return value;
}

function onList(action: string, apply: (list: List, budget: Budget) => Value): TemplateFunction {
  return fn(['any'], (list, run) => apply(asList(list, action), run));
}

function holds(list: List, wanted: Value, budget: Budget): boolean {
  return list.some((item) => deepEqual(wanted, item, budget));
}

function trimmed(list: List, from: number, to: number): List {
  return list.length === 0 ? new TypedList(LIST, null) : list.slice(from, to);
}

function unique(list: List, budget: Budget): List {
  const scalars = new Set<Value>();
  const others: List = [];
  budget.spend(list.length);
  return list.filter((item) => {
    const isScalar = typeof item !== 'object' && !Number.isNaN(item);
    if (isScalar ? scalars.has(item) : holds(others, item, budget)) return false;
    if (isScalar) scalars.add(item);
    else others.push(item);
    return true;
  });
}

function chunk(size: number, value: Value, budget: Budget): Value {
  const list = asList(value, 'chunk');
  const length = Math.floor((list.length - 1) / size) + 1;
  if (size <= 0 && length !== 0) throw new Error('runtime error: makeslice: len out of range');
  budget.spend(length * 4 + list.length);
  return new TypedList(
    LISTS,
    Array.from({ length }, (_, index) => list.slice(index * size, (index + 1) * size)),
  );
}

function slice(value: Value, indexes: List): Value {
  const list = asList(value, 'slice');
  if (list.length === 0) return null;
  const [from = 0, to = list.length] = indexes.map((index) => Number(toInteger(index)));
  if (from < 0 || from > to || to > list.length) throw new Error('reflect.Value.Slice: slice index out of bounds');
  return sublist(list, from, to);
}

const append = fn(['any', 'any'], (list, item) => [...asList(list, 'push'), item]);
const list = fn(['...any'], (items) => items);

/** These panic where their `must` twins return an error, which to a template is all the same. */
const twinned: Functions = {
  append,
  push: append,
  prepend: fn(['any', 'any'], (items, item) => [item, ...asList(items, 'prepend')]),
  first: onList('find first', (items) => items[0] ?? null),
  last: onList('find last', (items) => items.at(-1) ?? null),
  rest: onList('find rest', (items) => trimmed(items, 1, items.length)),
  initial: onList('find initial', (items) => trimmed(items, 0, -1)),
  reverse: onList('find reverse', (items) => items.toReversed()),
  compact: onList('compact', (items, budget) => {
    budget.spend(items.length >> 2);
    return items.filter(isTrue);
  }),
  uniq: onList('find uniq', unique),
  without: fn(['any', '...any'], (items, unwanted, run) =>
    asList(items, 'find without').filter((item) => !holds(unwanted, item, run)),
  ),
  has: fn(['any', 'any'], (wanted, items, run) => items !== null && holds(asList(items, 'find has'), wanted, run)),
  slice: fn(['any', '...any'], slice),
  chunk: fn(['int', 'any'], chunk),
};

export const listFunctions: Functions = {
  ...twinned,
  ...Object.fromEntries(
    Object.entries(twinned).map(([name, twin]) => [`must${name.charAt(0).toUpperCase()}${name.slice(1)}`, twin]),
  ),
  list,
  tuple: list,
  concat: fn(['...any'], (values, run) => {
    const lists = values.map((value) => asList(value, 'concat'));
    const length = lists.reduce((sum, each) => sum + each.length, 0);
    run.spend(length);
    return length === 0 ? new TypedList(LIST, null) : ([] as List).concat(...lists);
  }),
};
