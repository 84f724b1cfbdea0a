import { BYTES, goTypeOf, Struct, type Value } from '../values/value.js';
import { LimitError } from './errors.js';

export interface Limits {
  /** Work in all. A step is one operand, or a few characters or items that a function handles. */
  readonly steps: number;
  /** Templates within templates, and values within values. */
  readonly depth: number;
  /** Characters in any one text, and in all the output together. */
  readonly size: number;
  /** A backstop for work that steps underrate. It counts from when the run is made. */
  readonly milliseconds: number;
}

export const DEFAULT_LIMITS: Limits = { steps: 20_000_000, depth: 1000, size: 32 * 2 ** 20, milliseconds: 10_000 };

/** Making an `Error` is slow, so a function that swallows one pays this much. */
export const FAILURE_STEPS = 1000;

const STEPS_BETWEEN_CLOCK_CHECKS = 50_000;

/** What a render may still use. */
export class Budget {
  readonly limits: Limits;
  steps = 0;
  private nextCheck = 0;
  private readonly paidFor = new Set<string>();
  private readonly deadline: number;

  constructor(limits?: Partial<Limits>) {
    this.limits = { ...DEFAULT_LIMITS, ...limits };
    this.deadline = performance.now() + this.limits.milliseconds;
  }

  spend(steps: number): void {
    if ((this.steps += steps) > this.nextCheck) this.check();
  }

  /** Pays for preparing something that is cached. Whether an earlier run prepared it must not change this one's cost. */
  spendOnce(key: string, steps: number): void {
    if (this.paidFor.has(key)) return;
    this.paidFor.add(key);
    this.spend(steps);
  }

  check(): void {
    const { steps, milliseconds } = this.limits;
    if (this.steps > steps) {
      throw new LimitError(`the template takes more than ${steps} steps: it loops or grows without end`);
    }
    if (performance.now() > this.deadline) throw new LimitError(`the template runs for more than ${milliseconds} ms`);
    this.nextCheck = Math.min(steps, this.steps + STEPS_BETWEEN_CLOCK_CHECKS);
  }

  checkSize(characters: number): void {
    if (characters > this.limits.size) {
      throw new LimitError(`the template makes more than ${this.limits.size} characters of text`);
    }
  }

  /** Pays for a text, best before it is made. */
  allocate(characters: number): void {
    this.checkSize(characters);
    this.spend(characters >> 3);
  }

  /** Pays for visiting one value at some depth in a larger one. */
  visit(depth: number): void {
    if (depth > this.limits.depth) {
      throw new LimitError(`a value contains itself or is nested more than ${this.limits.depth} levels deep`);
    }
    this.spend(4 + (depth >> 2));
  }

  /** Pays for a walk over a whole value. A template can make one that contains itself, or one part a billion times. */
  weigh(value: Value, depth = 0): void {
    this.visit(depth);
    if (typeof value === 'string') {
      this.spend(value.length >> 2);
    } else if (value instanceof Map) {
      value.forEach((item, key) => {
        this.steps += key.length >> 2;
        this.weigh(item, depth + 1);
      });
    } else if (Array.isArray(value)) {
      if (goTypeOf(value) === BYTES) this.spend(value.length >> 2);
      else for (const item of value) this.weigh(item, depth + 1);
    } else if (value instanceof Struct) {
      this.weigh(value.fields, depth);
    }
  }
}
