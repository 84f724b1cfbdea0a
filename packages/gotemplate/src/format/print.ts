import { Budget } from '../engine/budget.js';
import { rejoined } from '../values/bytes.js';
import { bytesText } from '../values/json.js';
import { BYTES, goTypeOf, INT64, Integer, typeName, type List, type Value } from '../values/value.js';
import { formatFloat } from './floats.js';
import { PLAIN, ValuePrinter } from './values.js';
import type { Directive } from './verbs.js';

const MAX_WIDTH = 1e6;
const FLAGS = /[-+# 0]*/y;
const DIGITS = /\d*/y;

/** As `%v` prints it. */
export function formatValue(value: Value, budget?: Budget): string {
  switch (typeof value) {
    case 'string':
      return value;
    case 'number':
      return formatFloat(value);
    case 'bigint':
    case 'boolean':
      return String(value);
  }
  if (value instanceof Integer && value.type === INT64) return String(value.value);
  return new ValuePrinter(PLAIN, budget ?? new Budget()).argument(value);
}

/** Sprig's `toString`: as `%v`, but bytes are text. */
export function toText(value: Value, budget: Budget): string {
  if (typeof value === 'string') return value;
  if (goTypeOf(value) !== BYTES) return formatValue(value, budget);
  budget.spend((value as List).length);
  return bytesText(value as List);
}

/** fmt.Sprint, which puts a space between two operands when neither is a string. */
export function sprint(args: readonly Value[], budget: Budget): string {
  let text = '';
  args.forEach((arg, index) => {
    if (index > 0 && typeof arg !== 'string' && typeof args[index - 1] !== 'string') text += ' ';
    text += formatValue(arg, budget);
  });
  budget.checkSize(text.length);
  return rejoined(text);
}

export function sprintf(format: string, args: readonly Value[], budget = new Budget()): string {
  return new FormatReader(format, args, budget).print();
}

/** Walks a format and its arguments together. A mistake in either shows in the text, as Go writes it. */
class FormatReader {
  private output = '';
  private at = 0;
  private next = 0;
  private isReordered = false;
  private isIndexValid = true;

  constructor(
    private readonly format: string,
    private readonly args: readonly Value[],
    private readonly budget: Budget,
  ) {}

  print(): string {
    const { format, args, budget } = this;
    for (let percent = format.indexOf('%'); percent >= 0; percent = format.indexOf('%', this.at)) {
      this.output += format.slice(this.at, percent);
      this.at = percent + 1;
      if (!this.printPlain()) this.printDirective();
    }
    this.output += format.slice(this.at);
    if (!this.isReordered && this.next < args.length) {
      const extras = args
        .slice(this.next)
        .map((arg) => (arg === null ? '<nil>' : `${typeName(arg)}=${formatValue(arg, budget)}`));
      this.output += `%!(EXTRA ${extras.join(', ')})`;
    }
    budget.checkSize(this.output.length);
    return rejoined(this.output);
  }

  /** Nearly every directive in a chart is a bare `%s`, `%d` or `%v`. */
  private printPlain(): boolean {
    const [verb, arg] = [this.format[this.at], this.args[this.next]];
    const isPlain = verb === 's' ? typeof arg === 'string' : verb === 'd' ? typeof arg === 'bigint' : verb === 'v';
    if (!isPlain || arg === undefined) return false;
    this.output += formatValue(arg, this.budget);
    this.at++;
    this.next++;
    return true;
  }

  private printDirective(): void {
    this.budget.spend(8);
    this.isIndexValid = true;
    let flags = this.take(FLAGS);
    let followsIndex = this.takeIndex();
    let width: number | undefined;
    if (this.takeCharacter('*')) {
      width = this.takeIntegerArgument();
      if (width === undefined) this.output += '%!(BADWIDTH)';
      else if (width < 0) [width, flags] = [-width, `${flags}-`];
      followsIndex = false;
    } else {
      width = this.takeNumber();
      if (followsIndex && width !== undefined) this.isIndexValid = false;
    }
    let precision: number | undefined;
    if (this.at + 1 < this.format.length && this.takeCharacter('.')) {
      if (followsIndex) this.isIndexValid = false;
      followsIndex = this.takeIndex();
      if (this.takeCharacter('*')) {
        precision = this.takeIntegerArgument();
        if (precision !== undefined && precision < 0) precision = undefined;
        if (precision === undefined) this.output += '%!(BADPREC)';
        followsIndex = false;
      } else {
        precision = this.takeNumber() ?? 0;
      }
    }
    if (!followsIndex) this.takeIndex();
    this.output += this.applyVerb(flags, width, precision);
  }

  private applyVerb(flags: string, width: number | undefined, precision: number | undefined): string {
    const [verb] = this.format.slice(this.at, this.at + 2);
    if (verb === undefined) return '%!(NOVERB)';
    this.at += verb.length;
    if (verb === '%') return '%';
    if (!this.isIndexValid) return `%!${verb}(BADINDEX)`;
    const arg = this.args[this.next];
    if (arg === undefined) return `%!${verb}(MISSING)`;
    this.next++;
    let directive: Directive = { verb, flags, width, precision };
    if (verb === 'v' || verb === 'w') {
      const style = flags.includes('#') ? 'goSyntax' : flags.includes('+') ? 'fieldNames' : undefined;
      directive = { ...directive, flags: flags.replace(/[#+]/g, ''), style };
    }
    return new ValuePrinter(directive, this.budget).argument(arg);
  }

  private take(pattern: RegExp): string {
    pattern.lastIndex = this.at;
    const text = pattern.exec(this.format)?.[0] ?? '';
    this.at += text.length;
    return text;
  }

  private takeCharacter(character: string): boolean {
    const isThere = this.format[this.at] === character;
    if (isThere) this.at++;
    return isThere;
  }

  private takeNumber(): number | undefined {
    const digits = this.take(DIGITS);
    if (Number(digits.slice(0, -1)) <= MAX_WIDTH) return digits ? Number(digits) : undefined;
    // Go gives up on the rest of the format.
    this.at = this.format.length;
    return undefined;
  }

  private takeIntegerArgument(): number | undefined {
    const arg = this.next < this.args.length ? this.args[this.next++] : undefined;
    const value = arg instanceof Integer ? arg.value : arg;
    return typeof value === 'bigint' && Math.abs(Number(value)) <= MAX_WIDTH ? Number(value) : undefined;
  }

  /** Reads an `[n]` that chooses the argument, and returns whether a well-formed one was there. */
  private takeIndex(): boolean {
    if (!this.takeCharacter('[')) return false;
    this.isReordered = true;
    const close = this.at + 1 < this.format.length ? this.format.indexOf(']', this.at) : -1;
    this.budget.spend(close < 0 ? this.format.length >> 6 : 0);
    const digits = close < 0 ? '' : this.format.slice(this.at, close);
    if (close >= 0) this.at = close + 1;
    const isNumber = /^\d+$/.test(digits);
    if (isNumber && Number(digits) >= 1 && Number(digits) <= this.args.length) this.next = Number(digits) - 1;
    else this.isIndexValid = false;
    return isNumber;
  }
}
