import type { Budget } from '../engine/budget.js';
import { Complex, Integer, isNilCollection, Struct, typeName, type Value } from './value.js';

/** Go's reflect.DeepEqual: values of different types are never equal. */
export function deepEqual(a: Value, b: Value, budget: Budget, depth = 0): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null || a === b) {
    budget.spend(typeof a === 'string' ? 1 + (a.length >> 8) : 1);
    return a === b;
  }
  budget.visit(depth);
  if (typeName(a) !== typeName(b) || isNilCollection(a) !== isNilCollection(b)) return false;
  const same = (left: Value, right: Value | undefined): boolean =>
    right !== undefined && deepEqual(left, right, budget, depth + 1);
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, at) => same(item, b[at]));
  if (a instanceof Map && b instanceof Map) {
    if (a.size !== b.size) return false;
    for (const [key, item] of a) if (!same(item, b.get(key))) return false;
    return true;
  }
  if (a instanceof Integer && b instanceof Integer) return a.value === b.value;
  if (a instanceof Complex && b instanceof Complex) return a.real === b.real && a.imaginary === b.imaginary;
  return a instanceof Struct && b instanceof Struct && same(a.fields, b.fields) && sameHidden(a.hidden, b.hidden);
}

function sameHidden(a: unknown, b: unknown): boolean {
  if (typeof a !== 'object' || typeof b !== 'object' || a === null || b === null || a === b) return a === b;
  const others = Object.values(b);
  return Object.values(a).every((part, index) => part === others[index]);
}
