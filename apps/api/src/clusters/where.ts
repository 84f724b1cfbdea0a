import type { Prisma } from '../database/database.js';
import { groupBy } from '../group-by.js';

interface Named {
  namespace: string;
  name: string;
}

type InNamespace = { namespace: string; name: Prisma.StringFilter<never> };

/** A condition for these objects, in any table that has `namespace` and `name`. */
export function named(refs: Named[]): { OR: InNamespace[] } {
  return anyOf(byNamespace(refs));
}

/** The same for a table that also has `kind`. */
export function identified(refs: (Named & { kind: string })[]): { OR: (InNamespace & { kind: string })[] } {
  const kinds = [...groupBy(refs, ({ kind }) => kind)];
  return anyOf(kinds.flatMap(([kind, each]) => byNamespace(each).map((condition) => ({ kind, ...condition }))));
}

function byNamespace(refs: Named[]): InNamespace[] {
  const groups = [...groupBy(refs, ({ namespace }) => namespace)];
  return groups.map(([namespace, each]) => ({ namespace, name: { in: each.map(({ name }) => name) } }));
}

/** Prisma compiles and keeps a plan for each length of this list, so repeats fill it up to a power of two. */
function anyOf<Condition>(conditions: Condition[]): { OR: Condition[] } {
  return { OR: [...conditions, ...conditions].slice(0, 2 ** Math.ceil(Math.log2(conditions.length))) };
}
