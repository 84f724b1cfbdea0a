import { resolveConfig } from '../../index.js';
import { error, warning, type Observation } from '../finding.js';
import type { Footprint } from '../output.js';
import { attempt } from '../release/attempt.js';
import { listed } from '../wording.js';
import { keyOf } from './claimants.js';
import type { Move, Neighbourhood } from './neighbourhood.js';

const FIELD = ['spec', 'dependencies'];
const LONGEST_CYCLE_SHOWN = 8;

/** Who provides and who needs each role, once the plans are delivered. */
export class Roles {
  private readonly ofCluster: Set<string>;
  private knownDeadlocked?: Set<Footprint>;

  constructor(private readonly around: Neighbourhood) {
    this.ofCluster = new Set(attempt(() => resolveConfig(around.surroundings.cluster.settings))?.clusterRoles);
  }

  private get deadlocked(): Set<Footprint> {
    return (this.knownDeadlocked ??= this.findDeadlocked());
  }

  check({ before, after }: Move): Observation[] {
    const links = (side?: Footprint): string => JSON.stringify([side?.roles, side?.dependencies, side?.suspended]);
    const mayCloseCycle = after?.roles.length && after.dependencies.length > 0 && links(before) !== links(after);
    const missing = after?.dependencies.filter((role) => !this.isProvided(role)) ?? [];
    const withdrawn = before?.suspended ? [] : (before?.roles.filter((role) => !this.isProvided(role)) ?? []);
    return [
      ...missing.map((role) => this.missing(role)),
      ...(after && mayCloseCycle && this.deadlocked.has(after) ? [this.cycle(after)] : []),
      ...withdrawn.flatMap((role) => this.withdrawn(role, after)),
    ];
  }

  private isProvided(role: string): boolean {
    return this.ofCluster.has(role) || this.around.claiming('provides', role).size > 0;
  }

  private missing(role: string): Observation {
    const packages = this.around.surroundings.providersOf?.(role) ?? [];
    const remedy =
      packages.length > 0
        ? `First deploy one of these Packages: ${packages.join(', ')}.`
        : "Deploy a Package that does, or add it to the Config's clusterRoles.";
    const message = `Nothing on this cluster provides the role ${role}, so the Release will wait for it. ${remedy}`;
    return { ...warning('dependency-missing', message, FIELD), detail: { type: 'providers', role, packages } };
  }

  private withdrawn(role: string, after: Footprint | undefined): Observation[] {
    const dependants = this.around.others('needs', role, after);
    if (dependants.count === 0) return [];
    const cause = after?.suspended ? 'Suspending withdraws' : 'This takes away';
    const word = (names: string): Observation =>
      warning(
        'role-withdrawn',
        `${cause} the role ${role}, needed by ${names}. KuboCD stops updating a Release until its roles are provided.`,
      );
    return [this.around.about(dependants, word)];
  }

  /** Any one provider of a role will do, so a loop in the graph only matters if no other provider can start. */
  private findDeadlocked(): Set<Footprint> {
    const { around } = this;
    const releases = around.releases();
    const pending = (role: string): boolean => !this.ofCluster.has(role) && this.isProvided(role);
    const waiting = new Map(releases.map((each) => [each, new Set(each.dependencies.filter(pending))]));
    const started = new Set(releases.filter((each) => waiting.get(each)?.size === 0));
    const met = new Set<string>();
    for (const release of started) {
      for (const role of release.suspended ? [] : release.roles.filter((each) => !met.has(each))) {
        met.add(role);
        for (const dependant of around.claiming('needs', role)) {
          const roles = waiting.get(dependant);
          if (roles?.delete(role) && roles.size === 0) started.add(dependant);
        }
      }
    }

    // Of those that never start, peel off the ones that merely wait behind a cycle.
    const stuck = new Set(releases.filter((each) => !started.has(each)));
    const demand = new Map<string, number>();
    for (const each of stuck) for (const role of waiting.get(each) ?? []) demand.set(role, (demand.get(role) ?? 0) + 1);
    const isWanted = ({ roles, suspended }: Footprint): boolean => !suspended && roles.some((role) => demand.get(role));
    const behind = new Set([...stuck].filter((each) => !isWanted(each)));
    for (const release of behind) {
      stuck.delete(release);
      for (const role of waiting.get(release) ?? []) {
        demand.set(role, (demand.get(role) ?? 0) - 1);
        if (demand.get(role) !== 0) continue;
        for (const provider of around.claiming('provides', role)) if (!isWanted(provider)) behind.add(provider);
      }
    }
    return stuck;
  }

  private cycle(start: Footprint): Observation {
    const steps: string[] = [];
    const seen = new Set<Footprint>();
    for (
      let current: Footprint | undefined = start;
      current && !seen.has(current) && seen.size < LONGEST_CYCLE_SHOWN;
    ) {
      seen.add(current);
      const links: { role: string; provider?: Footprint }[] = current.dependencies.map((role) => {
        const [provider] = this.ofCluster.has(role) ? [] : this.around.claiming('provides', role);
        return { role, provider };
      });
      const link = links.find(({ provider }) => provider && this.deadlocked.has(provider));
      if (link) steps.push(`${this.around.isVisible(current) ? keyOf(current) : 'another Release'} needs ${link.role}`);
      current = link?.provider;
    }
    const message = `These Releases wait for each other's roles, so none becomes ready: ${listed(steps)}. Remove one of the dependencies.`;
    return error('dependency-cycle', message, FIELD);
  }
}
