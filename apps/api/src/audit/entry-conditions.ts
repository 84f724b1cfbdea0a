import type { AuditFilters } from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import type { Prisma } from '../database/database.js';

type Where = Prisma.AuditEntryWhereInput;

/** Beyond this many grants, one query for all is quicker than one for each. */
const maxSeparateGrants = 6;

export function visibleTo(caller: Caller): Where {
  return caller.canCurate ? {} : { OR: [caller.visible('scope'), caller.visible('formerScope')] };
}

/**
 * Conditions that together select what the caller may see of these entries. An index yields the newest rows of a
 * condition without an OR at once, whereas with one PostgreSQL must sort every match or walk the whole trail.
 */
export function alternativesFor(caller: Caller, { actor, namespace, from, to, ...equal }: AuditFilters): Where[] {
  const common: Where = { ...equal, time: { gte: from, lte: to } };
  const people: Where[] = actor ? [{ actorId: actor }, { actorName: actor }] : [{}];
  const places: Where[] = namespace ? [{ scope: namespace }, { namespace }] : [{}];
  const granted: Where[] = caller.canCurate ? [{}] : caller.visible('scope').OR;
  const grants = granted.length > maxSeparateGrants ? [{ OR: granted }] : granted;
  const alternatives = grants.flatMap((grant) =>
    places.flatMap((place) => people.map((person) => ({ AND: [common, grant, place, person] }))),
  );
  if (caller.canCurate && !namespace) return alternatives;

  // A moved Release also belongs to the namespace that it left. Moves are rare, so one query finds them all.
  const moved = [
    { formerScope: { not: null } },
    visibleTo(caller),
    actor ? { OR: people } : {},
    namespace ? { OR: [...places, { formerScope: namespace }] } : {},
  ];
  return [...alternatives, { AND: [common, ...moved] }];
}
