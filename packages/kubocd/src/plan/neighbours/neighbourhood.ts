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

/** Each claim is a text such as `role ingress`, so that one index serves every kind of check. */
function claimsOf(footprint: Footprint): string[] {
  const { namespace, suspended, roles, dependencies, helmReleases, objects, crds, customKinds, hosts } = footprint;
  return [
    // A suspended Release withdraws its roles.
    ...(suspended ? [] : roles.map((role) => `provides ${role}`)),
    ...dependencies.map((role) => `needs ${role}`),
    ...helmReleases.map((name) => `helm-release ${namespace}/${name}`),
    ...objects.map((key) => `object ${key}`),
    ...crds.flatMap(({ kind, deletedOnUninstall }) => [
      `ships ${kind}`,
      ...(deletedOnUninstall ? [`templates ${kind}`] : []),
    ]),
    ...customKinds.map((kind) => `uses ${kind}`),
    ...hosts.flatMap(({ ingressClass, host, path }) => [
      `host ${ingressClass} ${host}`,
      `route ${ingressClass} ${host}${path}`,
    ]),
    ...[namespace, ...footprint.namespacesUsed].map((each) => `occupies ${each}`),
    ...footprint.namespacesCreated.map((each) => `creates ${each}`),
  ];
}

const NAMED_AT_MOST = 20;

/** Some of the Releases that make a claim. Each of a thousand may ask about the other 999, so the list is cut. */
export interface Others {
  count: number;
  first: Footprint[];
}

/** A cluster's Releases as they will be once all the plans are delivered, indexed by what they claim. */
export class Neighbourhood {
  readonly releases: Footprint[];
  readonly incomplete: number;
  private readonly claimants = new Map<string, Set<Footprint>>();

  constructor(
    readonly surroundings: Surroundings,
    readonly plans: readonly EditPlan[],
  ) {
    const releases = new Map(surroundings.footprints.map((footprint) => [keyOf(footprint), footprint]));
    for (const { subject, action, after } of plans) {
      if (subject?.kind !== 'Release') continue;
      if (action === 'delete') releases.delete(keyOf(subject));
      else if (after?.footprint && (after.footprint.renders || action === 'create'))
        releases.set(keyOf(subject), after.footprint);
    }
    this.releases = [...releases.values()];
    this.incomplete = this.releases.filter(({ complete }) => !complete).length;
    for (const footprint of this.releases) {
      for (const claim of claimsOf(footprint)) {
        if (!this.claimants.get(claim)?.add(footprint)) this.claimants.set(claim, new Set([footprint]));
      }
    }
  }

  claiming(claim: string): ReadonlySet<Footprint> {
    return this.claimants.get(claim) ?? new Set();
  }

  others(claim: string, own?: Footprint): Others {
    const all = this.claiming(claim);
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
