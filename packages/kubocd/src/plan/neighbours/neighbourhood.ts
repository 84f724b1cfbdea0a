import type { Observation } from '../finding.js';
import type { Actor, ClusterFacts } from '../input.js';
import type { EditPlan, Footprint } from '../output.js';
import { matchesAny } from '../patterns.js';
import { listed } from '../wording.js';

export interface Surroundings {
  cluster: ClusterFacts;
  /** Of all the cluster's Releases, as they are before the plans. */
  footprints: readonly Footprint[];
  /** Releases outside their namespaces are not named. */
  actor: Actor;
  /** The Packages in the catalog that would provide a role. */
  providersOf?: (role: string) => string[];
}

/** One Release's part in a Change. No `after` deletes it. */
export interface Move {
  before?: Footprint;
  after?: Footprint;
}

export function keyOf({ namespace, name }: { namespace: string; name: string }): string {
  return `${namespace}/${name}`;
}

/** What Releases compete for, or expect of each other. */
const CLAIMS = {
  // A suspended Release withdraws its roles.
  provides: ({ suspended, roles }) => (suspended ? [] : roles),
  needs: ({ dependencies }) => dependencies,
  helmRelease: ({ namespace, helmReleases }) => helmReleases.map((name) => `${namespace}/${name}`),
  object: ({ objects }) => objects,
  ships: ({ crds }) => crds.map(({ kind }) => kind),
  templates: ({ crds }) => crds.filter((crd) => crd.deletedOnUninstall).map(({ kind }) => kind),
  uses: ({ customKinds }) => customKinds,
  host: ({ hosts }) => hosts.map(({ ingressClass, host }) => `${ingressClass} ${host}`),
  route: ({ hosts }) => hosts.map(({ ingressClass, host, path }) => `${ingressClass} ${host}${path}`),
  occupies: ({ namespace, namespacesUsed }) => [namespace, ...namespacesUsed],
  creates: ({ namespacesCreated }) => namespacesCreated,
} satisfies Record<string, (footprint: Footprint) => string[]>;
type Claim = keyof typeof CLAIMS;

/** One plan asks a few questions, which a scan answers sooner than an index is built. */
const SCANS_BEFORE_INDEXING = 20;
const NAMED_AT_MOST = 20;

/** Some of the Releases that make a claim. Each of a thousand may ask about the other 999, so the list is cut. */
export interface Others {
  count: number;
  first: Footprint[];
}

/** A cluster's Releases as they will be once all the plans are delivered. */
export class Neighbourhood {
  readonly releases: Footprint[];
  readonly incomplete: number;
  /** As they are now, by `keyOf`. */
  readonly standing: ReadonlyMap<string, Footprint>;
  private readonly scans = new Map<Claim, number>();
  private readonly indexes = new Map<Claim, Map<string, Set<Footprint>>>();

  constructor(
    readonly surroundings: Surroundings,
    readonly plans: readonly EditPlan[],
  ) {
    this.standing = new Map(surroundings.footprints.map((footprint) => [keyOf(footprint), footprint]));
    const releases = new Map(this.standing);
    for (const { subject, action, after } of plans) {
      if (subject?.kind !== 'Release') continue;
      if (action === 'delete') releases.delete(keyOf(subject));
      else if (after?.footprint && (after.footprint.renders || action === 'create'))
        releases.set(keyOf(subject), after.footprint);
    }
    this.releases = [...releases.values()];
    this.incomplete = this.releases.filter(({ complete }) => !complete).length;
  }

  claiming(claim: Claim, what: string): ReadonlySet<Footprint> {
    const scans = this.scans.get(claim) ?? 0;
    if (scans === SCANS_BEFORE_INDEXING) return this.indexOf(claim).get(what) ?? new Set();
    this.scans.set(claim, scans + 1);
    return new Set(this.releases.filter((footprint) => CLAIMS[claim](footprint).includes(what)));
  }

  private indexOf(claim: Claim): Map<string, Set<Footprint>> {
    const known = this.indexes.get(claim);
    if (known) return known;
    const index = new Map<string, Set<Footprint>>();
    for (const footprint of this.releases) {
      for (const what of CLAIMS[claim](footprint))
        if (!index.get(what)?.add(footprint)) index.set(what, new Set([footprint]));
    }
    this.indexes.set(claim, index);
    return index;
  }

  others(claim: Claim, what: string, own?: Footprint): Others {
    const all = this.claiming(claim, what);
    const first: Footprint[] = [];
    for (const footprint of all) if (footprint !== own && first.push(footprint) === NAMED_AT_MOST) break;
    return { count: all.size - (own && all.has(own) ? 1 : 0), first };
  }

  isVisible({ targetNamespace }: Footprint): boolean {
    return matchesAny(this.surroundings.actor.namespaces, targetNamespace);
  }

  /** The finding that `word` makes of these Releases' names, with the visible ones as its detail. */
  about({ count, first }: Others, word: (names: string) => Observation): Observation {
    const visible = first.filter((footprint) => this.isVisible(footprint));
    if (visible.length === 0) return word(count === 1 ? 'another Release' : `${count} other Releases`);
    const releases = visible.map(({ namespace, name }) => ({ namespace, name }));
    return { ...word(listed(visible.map(keyOf), count)), detail: { type: 'releases', releases } };
  }
}
