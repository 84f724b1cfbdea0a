import type { Person, Role } from '@slipway/contracts';
import type { ClusterEntry, GrantEntry } from '../settings/schema.js';
import { parseSelector } from '../settings/selector.js';

const rank: Record<Role, number> = { viewer: 1, developer: 2, platform: 3 };

export type Grant = Pick<GrantEntry, 'role' | 'clusters' | 'selector' | 'namespaces'>;

export interface Identity {
  groups: string[];
  /** An address that the configuration or the provider vouches for. */
  verifiedEmail?: string;
  isToken: boolean;
}

type NamespaceFilter = { equals: string } | { startsWith: string };
type Visibility<Column extends string> = {
  OR: ({ cluster: { in: string[] } } & Partial<Record<Column, NamespaceFilter>>)[];
};

export function matchesNamespace(pattern: string, namespace: string): boolean {
  return pattern.endsWith('*') ? namespace.startsWith(pattern.slice(0, -1)) : namespace === pattern;
}

/** Who makes a request, and what their grants come to. */
export class Caller {
  /** Holds the platform role on every cluster, present and future, so may change what all clusters share. */
  readonly canCurate: boolean;
  private readonly grants: { role: Role; clusters: string[]; namespaces: string[] }[];

  constructor(
    readonly person: Person,
    grants: Grant[],
    clusters: ClusterEntry[],
    readonly identity: Identity = { groups: [], isToken: false },
  ) {
    this.canCurate = grants.some((grant) => grant.role === 'platform' && !grant.clusters && !grant.selector);
    this.grants = grants.map(({ role, namespaces, clusters: named, selector = '' }) => {
      const selects = parseSelector(selector);
      const covered = clusters.filter(({ name, labels }) => (named?.includes(name) ?? true) && selects(labels));
      return { role, namespaces, clusters: covered.map(({ name }) => name) };
    });
  }

  /** The highest role on this cluster, or on any. */
  role(cluster?: string): Role | undefined {
    return this.grants
      .filter((grant) => cluster === undefined || grant.clusters.includes(cluster))
      .map((grant) => grant.role)
      .sort((a, b) => rank[b] - rank[a])[0];
  }

  /** Whether they hold at least this role somewhere on this cluster, or on any. */
  holds(role: Role, cluster?: string): boolean {
    const held = this.role(cluster);
    return held !== undefined && rank[held] >= rank[role];
  }

  /** The namespace patterns in which they hold at least this role. */
  namespaces(role: Role, cluster: string): string[] {
    const held = this.grants.filter((grant) => rank[grant.role] >= rank[role] && grant.clusters.includes(cluster));
    return [...new Set(held.flatMap((grant) => grant.namespaces))];
  }

  can(role: Role, cluster: string, namespace: string): boolean {
    return this.namespaces(role, cluster).some((pattern) => matchesNamespace(pattern, namespace));
  }

  /** A Prisma condition for the rows that they may see, in a table with `cluster` and this namespace column. */
  visible<Column extends string>(column: Column): Visibility<Column> {
    const conditions = this.grants.flatMap(({ clusters, namespaces }) =>
      namespaces.map((pattern) => {
        const filter = pattern.endsWith('*') ? { startsWith: pattern.slice(0, -1) } : { equals: pattern };
        return { cluster: { in: clusters }, ...(pattern === '*' ? {} : { [column]: filter }) };
      }),
    );
    // Prisma drops an empty OR that stands inside an AND, which would show everything.
    return { OR: conditions.length > 0 ? conditions : [{ cluster: { in: [] } }] } as Visibility<Column>;
  }
}
