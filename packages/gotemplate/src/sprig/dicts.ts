import type { Budget } from '../engine/budget.js';
import { fn, type Functions, type TemplateFunction } from '../engine/function.js';
import { toText } from '../format/print.js';
import { sortedKeys } from '../values/bytes.js';
import { asPlainDict } from '../values/dict-view.js';
import {
  BYTES,
  DICT,
  goTypeOf,
  isNilCollection,
  isTrue,
  stringList,
  TypedDict,
  TypedList,
  typeName,
  type Dict,
  type List,
  type Value,
} from '../values/value.js';

function dict(pairs: List, budget: Budget): Dict {
  const result: Dict = new Map();
  for (let at = 0; at < pairs.length; at += 2) {
    result.set(toText(pairs[at] ?? null, budget), at + 1 < pairs.length ? (pairs[at + 1] ?? null) : '');
  }
  budget.steps += 8;
  return result;
}

/** Without `overwrites`, only what is missing or empty (false and 0 too) is filled in. Nested maps are not copied. */
function mergeInto(target: Dict, source: Dict, overwrites: boolean, budget: Budget, depth: number): void {
  source.forEach((incoming, key) => {
    budget.visit(depth);
    const present = target.get(key);
    if (incoming instanceof Map && present instanceof Map && !isNilCollection(present)) {
      mergeInto(present, incoming, overwrites, budget, depth + 1);
      if (present.size > 0) return;
    }
    if (overwrites || (incoming !== null && !isTrue(present))) target.set(key, incoming);
  });
}

function merging(overwrites: boolean): TemplateFunction {
  return fn(['dict', '...dict'], (first, sources, run) => {
    const target: Dict = isNilCollection(first) && !sources.every(isNilCollection) ? new Map() : first;
    for (const source of sources) mergeInto(target, source, overwrites, run, 0);
    return asPlainDict(target);
  });
}

function copy(value: Value, budget: Budget, depth: number): Value {
  budget.visit(depth);
  if (typeof value !== 'object' || value === null || isNilCollection(value)) return value;
  const type = goTypeOf(value);
  if (Array.isArray(value) && type !== BYTES) {
    const items = value.map((item) => copy(item, budget, depth + 1));
    return type ? new TypedList(type, items) : items;
  }
  if (!(value instanceof Map)) return value;
  const result: Dict = type ? new TypedDict(type, []) : new Map();
  value.forEach((item, key) => result.set(key, copy(item, budget, depth + 1)));
  return result;
}

function conversionError(value: Value, wanted: string): Error {
  return new Error(`interface conversion: interface {} is ${value === null ? 'nil' : typeName(value)}, not ${wanted}`);
}

function dig(args: List): Value {
  if (args.length < 3) throw new Error('dig needs at least three arguments');
  const keys = args.slice(0, -2).map((key) => {
    if (typeof key !== 'string') throw conversionError(key, 'string');
    return key;
  });
  let found: Value | undefined = args.at(-1) ?? null;
  for (const key of keys) {
    if (!(found instanceof Map) || (goTypeOf(found) ?? DICT) !== DICT) throw conversionError(found, DICT.name);
    found = found.get(key);
    if (found === undefined) return args.at(-2) ?? null;
  }
  return found;
}

/** Go gives keys in a random order. Any one is right, and this one is stable. */
function keysOf(source: Dict, budget: Budget): string[] {
  budget.spend(source.size * 4);
  return sortedKeys(source);
}

const [merge, mergeOverwrite] = [merging(false), merging(true)];
const deepCopy = fn(['any'], (value, run) => {
  if (value === null) throw new Error('reflect: call of reflect.Value.Type on zero Value');
  return copy(value, run, 0);
});

export const dictFunctions: Functions = {
  dict: fn(['...any'], dict),
  get: fn(['dict', 'string'], (source, key) => (source.has(key) ? (source.get(key) ?? null) : '')),
  hasKey: fn(['dict', 'string'], (source, key) => source.has(key)),
  set: fn(['dict', 'string', 'any'], (target, key, value) => {
    if (isNilCollection(target)) throw new Error('assignment to entry in nil map');
    return asPlainDict(target.set(key, value));
  }),
  unset: fn(['dict', 'string'], (target, key) => {
    target.delete(key);
    return asPlainDict(target);
  }),
  dig: fn(['...any'], dig),
  pluck: fn(['string', '...dict'], (key, sources) =>
    sources.filter((source) => source.has(key)).map((source) => source.get(key) ?? null),
  ),
  keys: fn(['...dict'], (sources, run) => stringList(sources.flatMap((source) => keysOf(source, run)))),
  values: fn(['dict'], (source, run) => keysOf(source, run).map((key) => source.get(key) ?? null)),
  pick: fn(
    ['dict', '...string'],
    (source, keys) => new Map(keys.filter((key) => source.has(key)).map((key) => [key, source.get(key) ?? null])),
  ),
  omit: fn(['dict', '...string'], (source, keys, run) => {
    run.spend(source.size * 4);
    const result: Dict = new Map();
    source.forEach((value, key) => result.set(key, value));
    for (const key of keys) result.delete(key);
    return result;
  }),
  merge,
  mustMerge: merge,
  mergeOverwrite,
  mustMergeOverwrite: mergeOverwrite,
  deepCopy,
  mustDeepCopy: deepCopy,
};
