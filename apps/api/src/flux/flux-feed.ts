import { eventsPath, warningsOnly } from '../kubernetes/events.js';
import { type KubeApi, statusOf } from '../kubernetes/kube-api.js';
import { type Collection, type Mirror, reflect } from '../kubernetes/reflector.js';
import type { FluxIndex } from './flux-index.js';
import { type FluxKind, fluxKinds } from './flux-state.js';

/** Why each of these kinds is not watched. */
export type Unwatched = Partial<Record<FluxKind | 'Event', string>>;

const sweepInterval = 3_600_000;

/** Watches one cluster's Flux objects and Warning Events. Releases are listed and changed without them. */
export class FluxFeed {
  private readonly watches = new Map<
    keyof Unwatched,
    { path: string; ending: AbortController; ended: Promise<void> }
  >();
  private readonly unwatched: Unwatched = {};
  private sweptAt = 0;

  constructor(
    private readonly cluster: string,
    private readonly index: FluxIndex,
    private readonly publish: (unwatched: Unwatched) => Promise<void>,
  ) {}

  /** Makes the watches match what the server now serves, as `group/version/Kind`. */
  async follow(api: KubeApi, served: string[]): Promise<void> {
    const { cluster, index } = this;
    for (const kind of Object.keys(fluxKinds) as FluxKind[]) {
      const path = servedPath(kind, served);
      if (path) {
        await this.watch(
          api,
          kind,
          { path },
          {
            replace: (pages) => index.replace(cluster, kind, pages),
            change: (changes) => index.change(cluster, changes),
          },
        );
      } else if (this.watches.has(kind) || !this.unwatched[kind]) {
        await this.end(kind);
        await index.replace(cluster, kind, []);
        await this.note(kind, `This cluster does not serve Flux's ${kind}.`);
      }
    }
    await this.watch(
      api,
      'Event',
      { path: eventsPath(), fieldSelector: warningsOnly },
      {
        replace: async (pages) => {
          for await (const page of pages) await index.keepWarnings(cluster, page);
        },
        change: (changes) =>
          index.keepWarnings(
            cluster,
            changes.flatMap(({ object, deleted }) => (deleted ? [] : object)),
          ),
      },
    );
    if (Date.now() - this.sweptAt < sweepInterval) return;
    this.sweptAt = Date.now();
    await index.sweep(cluster);
  }

  async stop(): Promise<void> {
    await Promise.all([...this.watches.keys()].map((kind) => this.end(kind)));
  }

  private async watch(
    api: KubeApi,
    kind: keyof Unwatched,
    collection: Collection,
    mirror: Omit<Mirror, 'report'>,
  ): Promise<void> {
    if (this.watches.get(kind)?.path === collection.path) return;
    await this.end(kind);
    const report: Mirror['report'] = async (failure) => {
      const status = statusOf(failure);
      // A server that does not answer makes the whole connection stale, and its last known state stays on show.
      if (failure && status === undefined) return;
      const refusal = `Slipway may not list and watch ${kind} objects. Bind the ClusterRole slipway-read of deploy/rbac.yaml.`;
      await this.note(kind, status === 403 ? refusal : failure && `${kind} objects cannot be read. ${failure.message}`);
    };
    const ending = new AbortController();
    const ended = reflect(api, collection, { ...mirror, report }, ending.signal);
    this.watches.set(kind, { path: collection.path, ending, ended });
  }

  private async end(kind: keyof Unwatched): Promise<void> {
    const watch = this.watches.get(kind);
    this.watches.delete(kind);
    watch?.ending.abort();
    await watch?.ended;
  }

  private note(kind: keyof Unwatched, reason: string | undefined): Promise<void> {
    this.unwatched[kind] = reason;
    return this.publish(this.unwatched);
  }
}

/** The stable version where there is one, and otherwise the latest. */
function servedPath(kind: FluxKind, served: string[]): string | undefined {
  const { group, plural } = fluxKinds[kind];
  const versions = served
    .map((entry) => entry.split('/'))
    .flatMap(([ofGroup, version = '', ofKind]) => (ofGroup === group && ofKind === kind ? [version] : []))
    .sort();
  const version = versions.findLast((each) => /^v\d+$/.test(each)) ?? versions.at(-1);
  return version && `/apis/${group}/${version}/${plural}`;
}
