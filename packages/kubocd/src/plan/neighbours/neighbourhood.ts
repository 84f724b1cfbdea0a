import type { Observation } from '../finding.js';
import type { Actor, ClusterFacts } from '../input.js';
import type { EditPlan, Footprint } from '../output.js';
import { matchesAny } from '../patterns.js';
import { listed } from '../wording.js';
import { Claimants, keyOf, type Claim } from './claimants.js';

export interface Surroundings {
  cluster: ClusterFacts;
  /** Of all the cluster's Releases, as they are before the plans. Never change the list: it is indexed once. */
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

const NAMED_AT_MOST = 20;

/** Some of the Releases that make a claim. Each of a thousand may ask about the other 999, so the list is cut. */
export interface Others {
  count: number;
  first: Footprint[];
}

/** A cluster's Releases as they will be once all the plans are delivered. */
export class Neighbourhood {
  readonly incomplete: number;
  readonly standing: Claimants;
  private readonly planned: Claimants;
  private readonly replaced = new Set<Footprint>();
  private readonly answers = new Map<string, Set<Footprint>>();

  constructor(
    readonly surroundings: Surroundings,
    readonly plans: readonly EditPlan[],
  ) {
    this.standing = Claimants.of(surroundings.footprints);
    const planned = new Map<string, Footprint>();
    for (const { subject, action, after } of plans) {
      // An edit that does not render leaves the Release as it runs now.
      const next = after?.footprint?.renders || action === 'create' ? after?.footprint : undefined;
      if (subject?.kind !== 'Release' || (!next && action !== 'delete')) continue;
      const current = this.standing.byKey.get(keyOf(subject));
      if (current) this.replaced.add(current);
      if (next) planned.set(keyOf(subject), next);
    }
    this.planned = Claimants.of([...planned.values()]);
    const mended = [...this.replaced].filter(({ complete }) => !complete).length;
    this.incomplete = this.standing.incomplete - mended + this.planned.incomplete;
  }

  releases(): Footprint[] {
    return this.overlaid(this.standing.releases, this.planned.releases);
  }

  claiming(claim: Claim, what: string): ReadonlySet<Footprint> {
    const question = `${claim} ${what}`;
    const answer =
      this.answers.get(question) ??
      new Set(this.overlaid(this.standing.claiming(claim, what), this.planned.claiming(claim, what)));
    this.answers.set(question, answer);
    return answer;
  }

  private overlaid(standing: Iterable<Footprint>, planned: Iterable<Footprint>): Footprint[] {
    return [...[...standing].filter((footprint) => !this.replaced.has(footprint)), ...planned];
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
