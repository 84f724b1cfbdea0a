import type { Graph, GraphRelease, GraphRole } from '@slipway/contracts';
import { groupBy } from '../group-by.js';

export type Member = Omit<GraphRelease, 'more' | 'step'> & { visible: boolean };

/** Up to this many alike Releases are each drawn, and more become one box. */
const maxAlike = 3;
const maxDrawn = 150;

/** Hidden Releases count for the state of a role and for the order, but are never named. */
export function buildGraph(members: Member[], clusterRoles: string[]): Graph {
  const given = new Set(clusterRoles);
  const providers = byRole(members, 'roles');
  const consumers = byRole(members, 'dependencies');
  const steps = bootstrapSteps(members, consumers, (role) => !given.has(role) && providers.has(role));
  const stateOf = (role: string): GraphRole['state'] => {
    const states = providers.get(role)?.map(({ state }) => state);
    if (given.has(role)) return 'cluster';
    if (!states) return 'missing';
    return states.includes('ready') ? 'ready' : states.includes('unknown') ? 'unknown' : 'blocked';
  };
  const roleStates = new Map([...providers.keys(), ...consumers.keys()].map((role) => [role, stateOf(role)]));
  const isHeld = (role: string): boolean => ['missing', 'blocked'].includes(roleStates.get(role) ?? '');

  const shown = members.filter(({ visible, roles, dependencies }) => visible && roles.length + dependencies.length > 0);
  const alike = groupBy(shown, (member) =>
    member.roles.length > 0 ? member : `${member.state} ${member.dependencies.toSorted().join()}`,
  );
  const boxes = [...alike.values()].flatMap((group) => {
    const more = group.length > maxAlike ? group.length - 1 : 0;
    return group.slice(0, group.length - more).map((member): GraphRelease => {
      const { visible: _visible, ...release } = member;
      return { ...release, more, step: steps.get(member) ?? null };
    });
  });
  const drawn = boxes
    .sort((a, b) => Number(a.state === 'ready') - Number(b.state === 'ready') || b.roles.length - a.roles.length)
    .slice(0, maxDrawn)
    .sort((a, b) => (a.step ?? members.length + 1) - (b.step ?? members.length + 1) || a.name.localeCompare(b.name));
  const names = new Set(drawn.flatMap(({ roles, dependencies }) => [...roles, ...dependencies]));
  return {
    releases: drawn,
    roles: [...names].map((name) => ({
      name,
      state: roleStates.get(name) ?? 'missing',
      blocks: blockedBy(name, consumers, isHeld),
    })),
    omitted: shown.length - drawn.reduce((sum, { more }) => sum + 1 + more, 0),
  };
}

function byRole(members: Member[], list: 'roles' | 'dependencies'): Map<string, Member[]> {
  const pairs = members.flatMap((member) => [...new Set(member[list])].map((role) => ({ role, member })));
  return new Map(
    [...groupBy(pairs, ({ role }) => role)].map(([role, each]) => [role, each.map(({ member }) => member)]),
  );
}

/** A Release starts one step after the first provider of each role that it awaits. One in or behind a cycle never does. */
function bootstrapSteps(
  members: Member[],
  consumers: Map<string, Member[]>,
  isAwaited: (role: string) => boolean,
): Map<Member, number> {
  const awaited = new Map(members.map((member) => [member, new Set(member.dependencies.filter(isAwaited))]));
  const steps = new Map(members.filter((member) => awaited.get(member)?.size === 0).map((member) => [member, 1]));
  const provided = new Set<string>();
  // Iterating a Map also visits what is added meanwhile, which makes this breadth first.
  for (const [provider, step] of steps) {
    for (const role of provider.roles.filter((each) => !provided.has(each))) {
      provided.add(role);
      for (const consumer of consumers.get(role) ?? []) {
        const open = awaited.get(consumer);
        if (open?.delete(role) && open.size === 0) steps.set(consumer, step + 1);
      }
    }
  }
  return steps;
}

function blockedBy(role: string, consumers: Map<string, Member[]>, isHeld: (role: string) => boolean): number {
  const roles = new Set(isHeld(role) ? [role] : []);
  const blocked = new Set<Member>();
  for (const held of roles) {
    for (const member of consumers.get(held) ?? []) {
      if (member.state === 'ready') continue;
      blocked.add(member);
      for (const next of member.roles.filter(isHeld)) roles.add(next);
    }
  }
  return [...blocked].filter(({ visible }) => visible).length;
}
