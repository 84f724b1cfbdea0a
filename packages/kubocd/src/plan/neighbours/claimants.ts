import type { Footprint } from '../output.js';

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
export type Claim = keyof typeof CLAIMS;

/** One plan asks a few questions, which a scan answers sooner than an index is built. */
const SCANS_BEFORE_INDEXING = 20;

const known = new WeakMap<readonly Footprint[], Claimants>();

/** Says which of some Releases make a claim. */
export class Claimants {
  readonly byKey: ReadonlyMap<string, Footprint>;
  readonly incomplete: number;
  private readonly scans = new Map<Claim, number>();
  private readonly indexes = new Map<Claim, Map<string, Set<Footprint>>>();

  /** Plan after plan meets the same list, so what is learnt of it is kept for as long as the list is. */
  static of(releases: readonly Footprint[]): Claimants {
    const claimants = known.get(releases) ?? new Claimants(releases);
    known.set(releases, claimants);
    return claimants;
  }

  private constructor(readonly releases: readonly Footprint[]) {
    this.byKey = new Map(releases.map((footprint) => [keyOf(footprint), footprint]));
    this.incomplete = releases.filter(({ complete }) => !complete).length;
  }

  claiming(claim: Claim, what: string): Iterable<Footprint> {
    const scans = this.scans.get(claim) ?? 0;
    if (scans === SCANS_BEFORE_INDEXING) return this.indexOf(claim).get(what) ?? [];
    this.scans.set(claim, scans + 1);
    return this.releases.filter((footprint) => CLAIMS[claim](footprint).includes(what));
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
}
