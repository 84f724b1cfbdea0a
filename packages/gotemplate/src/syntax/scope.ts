import type { Variable } from './nodes.js';

/**
 * The variables in sight while one template is parsed. Giving each its slot here spares a search by name at run time.
 * Go's parser knows some names that its evaluator does not; those have no slot, and fail only if they are reached.
 */
export class Scope {
  slotCount = 1;
  private readonly order: string[] = [];
  private readonly byName = new Map<string, Variable[]>([['$', [{ name: '$', slot: 0 }]]]);

  get mark(): number {
    return this.order.length;
  }

  find(name: string): Variable | undefined {
    return this.byName.get(name)?.at(-1);
  }

  declare(name: string): Variable {
    return this.push({ name, slot: this.slotCount++ });
  }

  /** Lets the name parse, without changing what it refers to. */
  mention(name: string): Variable {
    return this.push({ name, slot: this.find(name)?.slot });
  }

  /** Forgets the variables declared since the mark, and returns their names. */
  leave(mark: number): string[] {
    const names = this.order.splice(mark);
    for (const name of names) this.byName.get(name)?.pop();
    return names;
  }

  private push(variable: Variable): Variable {
    this.order.push(variable.name);
    const shadowed = this.byName.get(variable.name);
    if (shadowed) shadowed.push(variable);
    else this.byName.set(variable.name, [variable]);
    return variable;
  }
}
