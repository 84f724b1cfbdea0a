import { compareStrings } from '../values/bytes.js';
import { deepEqual } from '../values/equality.js';
import { Complex, Integer, isNilCollection, kindName, typeName, type Value } from '../values/value.js';
import type { Budget } from './budget.js';

/** Integers of all sizes compare with one another, and with nothing else. */
function unwrapped(value: Value): Value {
  return value instanceof Integer ? value.value : value;
}

function incompatible(a: Value, b: Value): Error {
  return new Error(`incompatible types for comparison: ${typeName(a)} and ${typeName(b)}`);
}

export function equals(a: Value, b: Value, budget: Budget): boolean {
  if (typeof a === 'string' && typeof b === 'string') {
    budget.steps += a.length >> 8;
    return a === b;
  }
  if (a === null || b === null) return (a === null || isNilCollection(a)) && (b === null || isNilCollection(b));
  const [left, right] = [unwrapped(a), unwrapped(b)];
  if (typeof left !== typeof right || a instanceof Complex !== b instanceof Complex) throw incompatible(a, b);
  if (typeof left !== 'object') return left === right;
  const kind = kindName(a);
  if (kind !== kindName(b)) throw new Error(`non-comparable types ${typeName(a)} and ${typeName(b)}`);
  if (isNilCollection(a) || isNilCollection(b)) return isNilCollection(a) === isNilCollection(b);
  if (kind === 'map' || kind === 'slice') throw new Error(`non-comparable type ${typeName(b)}`);
  return kind === 'ptr' ? a === b : deepEqual(a, b, budget);
}

export function isLess(a: Value, b: Value): boolean {
  const [left, right] = [unwrapped(a), unwrapped(b)];
  if (typeof left === 'string' && typeof right === 'string') return compareStrings(left, right) < 0;
  if (typeof left === 'bigint' && typeof right === 'bigint') return left < right;
  if (typeof left === 'number' && typeof right === 'number') return left < right;
  const areBasic = typeof left !== 'object' && typeof right !== 'object';
  throw areBasic && typeof left !== typeof right ? incompatible(a, b) : new Error('invalid type for comparison');
}
