import type { Prisma } from '../database/database.js';
import { groupBy } from '../group-by.js';

interface Named {
  namespace: string;
  name: string;
}

type NamedCondition = { OR: { namespace: string; name: Prisma.StringFilter<never> }[] };

/** A condition for these objects, in any table that has `namespace` and `name`. */
export function named(refs: Named[]): NamedCondition {
  const byNamespace = [...groupBy(refs, ({ namespace }) => namespace)];
  return { OR: byNamespace.map(([namespace, each]) => ({ namespace, name: { in: each.map(({ name }) => name) } })) };
}

/** The same for a table that also has `kind`. */
export function identified(refs: (Named & { kind: string })[]): { OR: (NamedCondition & { kind: string })[] } {
  return { OR: [...groupBy(refs, ({ kind }) => kind)].map(([kind, each]) => ({ kind, ...named(each) })) };
}
