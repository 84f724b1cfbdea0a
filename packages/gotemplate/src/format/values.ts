import type { Budget } from '../engine/budget.js';
import { sortedKeys } from '../values/bytes.js';
import { bytesText } from '../values/json.js';
import {
  BYTES,
  Complex,
  goTypeOf,
  Integer,
  isNilCollection,
  Struct,
  typeName,
  type Dict,
  type List,
  type Value,
} from '../values/value.js';
import { floatVerb, integerVerb, pad, stringVerb, type Directive } from './verbs.js';

export const PLAIN: Directive = { verb: 'v', flags: '' };

/** A chart that prints `$` prints all its files, megabytes of them, byte by byte and in every render. */
const printedBytes = new WeakMap<List, string>();

function plainBytes(bytes: List): string {
  const text = printedBytes.get(bytes) ?? `[${bytes.map((byte) => Number((byte as Integer).value)).join(' ')}]`;
  printedBytes.set(bytes, text);
  return text;
}

/** Applies one directive to a value, and through it to all that the value holds. */
export class ValuePrinter {
  constructor(
    private readonly directive: Directive,
    private readonly budget: Budget,
    /** While it describes a verb that does not apply, Go calls no `String` method. */
    private readonly usesStringMethods = true,
  ) {}

  argument(value: Value): string {
    const { directive } = this;
    if (directive.verb === 'T') return value === null ? pad('<nil>', directive) : this.plainText(typeName(value));
    if (value === null) return directive.verb === 'v' ? pad('<nil>', directive) : `%!${directive.verb}(<nil>)`;
    return directive.verb === 'p' || directive.verb === 'w' ? this.badVerb(value) : this.print(value, 0);
  }

  private get isGoSyntax(): boolean {
    return this.directive.style === 'goSyntax';
  }

  private plainText(text: string): string {
    return stringVerb(text, { ...this.directive, verb: 's' }) ?? text;
  }

  private print(value: Value, depth: number): string {
    const { directive, budget } = this;
    budget.visit(depth);
    budget.allocate((directive.width ?? 0) + (directive.precision ?? 0));
    if (value === null) return this.isGoSyntax ? 'interface {}(nil)' : '<nil>';
    const type = goTypeOf(value);
    const stringMethod =
      this.usesStringMethods && !this.isGoSyntax && !type?.stringOnPointer && type?.methods?.['String'];
    const text = stringMethod ? stringVerb(stringMethod.call(value, budget) as string, directive) : undefined;
    return text ?? this.byKind(value, depth) ?? this.badVerb(value);
  }

  private byKind(value: NonNullable<Value>, depth: number): string | undefined {
    const { directive } = this;
    switch (typeof value) {
      case 'string':
        this.budget.spend(directive.verb === 'x' || directive.verb === 'X' ? value.length * 8 : value.length >> 2);
        return stringVerb(value, directive);
      case 'number':
        this.budget.spend(16);
        return floatVerb(value, directive);
      case 'bigint':
        return integerVerb(value, directive);
      case 'boolean':
        return directive.verb === 'v' || directive.verb === 't' ? pad(String(value), directive) : undefined;
    }
    if (value instanceof Integer) {
      const isHex = this.isGoSyntax && value.type.name.startsWith('uint');
      return integerVerb(value.value, isHex ? { ...directive, verb: 'x', flags: `${directive.flags}#` } : directive);
    }
    if (value instanceof Complex) {
      const real = floatVerb(value.real, directive);
      return real && `(${real}${floatVerb(value.imaginary, { ...directive, flags: `${directive.flags}+` })}i)`;
    }
    if (value instanceof Struct) return this.struct(value, depth);
    return Array.isArray(value) ? this.list(value, depth) : this.dict(value, depth);
  }

  private list(list: List, depth: number): string | undefined {
    const isBytes = goTypeOf(list) === BYTES;
    if (isBytes && 'sqxX'.includes(this.directive.verb)) return stringVerb(bytesText(list), this.directive);
    if (isBytes && this.directive === PLAIN) {
      this.budget.allocate(list.length);
      return plainBytes(list);
    }
    const items = list.map((item) => this.print(item, depth + 1));
    if (!this.isGoSyntax) return `[${items.join(' ')}]`;
    return (isBytes && depth === 0 ? '[]byte' : typeName(list)) + this.literal(list, items);
  }

  private dict(dict: Dict, depth: number): string {
    const entries = sortedKeys(dict).map(
      (key) => `${this.print(key, depth + 1)}:${this.print(dict.get(key) ?? null, depth + 1)}`,
    );
    return this.isGoSyntax ? typeName(dict) + this.literal(dict, entries) : `map[${entries.join(' ')}]`;
  }

  private struct({ type, fields }: Struct, depth: number): string {
    const parts = [...fields].map(
      ([name, field]) => (this.directive.style ? `${name}:` : '') + this.print(field, depth + 1),
    );
    if (this.isGoSyntax) return `${type.name.replace('*', '&')}{${parts.join(', ')}}`;
    return `${type.name.startsWith('*') ? '&' : ''}{${parts.join(' ')}}`;
  }

  private literal(collection: Value, parts: string[]): string {
    return isNilCollection(collection) ? '(nil)' : `{${parts.join(', ')}}`;
  }

  private badVerb(value: Value): string {
    const shown = new ValuePrinter({ ...this.directive, verb: 'v' }, this.budget, false).argument(value);
    return `%!${this.directive.verb}(${typeName(value)}=${shown})`;
  }
}
