import { DICT, goTypeOf, type Dict, type Value } from './value.js';

/** The entries of another map, shared with it both ways. */
class DictView extends Map<string, Value> {
  constructor(private readonly shared: Dict) {
    super();
  }

  override get size(): number {
    return this.shared.size;
  }

  override get(key: string): Value | undefined {
    return this.shared.get(key);
  }

  override has(key: string): boolean {
    return this.shared.has(key);
  }

  override set(key: string, value: Value): this {
    this.shared.set(key, value);
    return this;
  }

  override delete(key: string): boolean {
    return this.shared.delete(key);
  }

  override forEach(visit: (value: Value, key: string, map: Dict) => void): void {
    this.shared.forEach(visit);
  }

  override keys(): MapIterator<string> {
    return this.shared.keys();
  }

  override values(): MapIterator<Value> {
    return this.shared.values();
  }

  override entries(): MapIterator<[string, Value]> {
    return this.shared.entries();
  }

  override [Symbol.iterator](): MapIterator<[string, Value]> {
    return this.entries();
  }
}

/** Go's conversion of a named map type, such as Helm's Values, to map[string]interface{}: the same map, retyped. */
export function asPlainDict(dict: Dict): Dict {
  return (goTypeOf(dict) ?? DICT) === DICT ? dict : new DictView(dict);
}
