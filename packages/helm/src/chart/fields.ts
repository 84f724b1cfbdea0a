import type { Json, JsonObject } from '@slipway/gotemplate';
import { scalarText } from '@slipway/gotemplate/yaml';
import { ChartError } from '../chart-error.js';
import { isObject } from './chart.js';

/**
 * A YAML mapping as Go decodes it into a struct: names match in any case, null is the empty value, and a number or
 * a boolean is accepted as text.
 */
export class Fields {
  readonly #object: JsonObject;
  readonly #path: string;

  constructor(value: Json, path = '') {
    if (value !== null && !isObject(value)) throw mismatch(path || 'the document', 'a mapping');
    this.#object = value ?? {};
    this.#path = path && `${path}.`;
  }

  raw(name: string): Json {
    if (Object.hasOwn(this.#object, name)) return this.#object[name] ?? null;
    const wanted = name.toLowerCase();
    return Object.entries(this.#object).find(([key]) => key.toLowerCase() === wanted)?.[1] ?? null;
  }

  text(name: string): string {
    return asText(this.raw(name), this.#path + name);
  }

  flag(name: string): boolean {
    const value = this.raw(name) ?? false;
    if (typeof value !== 'boolean') throw mismatch(this.#path + name, 'true or false');
    return value;
  }

  fields(name: string): Fields {
    return new Fields(this.raw(name), this.#path + name);
  }

  list<Item>(name: string, read: (item: Json, path: string) => Item): Item[] {
    const value = this.raw(name) ?? [];
    if (!Array.isArray(value)) throw mismatch(this.#path + name, 'a list');
    return value.map((item, index) => read(item, `${this.#path}${name}[${index}]`));
  }

  textsByKey(name: string): Record<string, string> {
    const entries = Object.entries(this.fields(name).#object);
    return Object.fromEntries(entries.map(([key, value]) => [key, asText(value, `${this.#path}${name}.${key}`)]));
  }
}

export function asText(value: Json, path: string): string {
  if (value === null) return '';
  if (typeof value === 'object') throw mismatch(path, 'text');
  return Number.isInteger(value) ? String(value) : scalarText(value);
}

function mismatch(path: string, expected: string): ChartError {
  return new ChartError(`${path} must be ${expected}`);
}
