import { setTimeout as sleep } from 'node:timers/promises';
import { type DocumentKind, type DocumentRef, keyOf } from '@slipway/kubocd/gitops';
import { FluxFeed } from '../flux/flux-feed.js';
import type { FluxIndex } from '../flux/flux-index.js';
import { type ApiFacts, discover } from '../kubernetes/discovery.js';
import { KubeApi, statusOf } from '../kubernetes/kube-api.js';
import { collectionPath, type KubeObject } from '../kubernetes/objects.js';
import { type Mirror, reflect } from '../kubernetes/reflector.js';
import type { Log } from '../log.js';
import type { ClusterEntry } from '../settings/schema.js';
import type { ClusterIndex, Feed } from './cluster-index.js';
import { fromApi, refOf } from './documents.js';
import type { News, Sighting, Sightings } from './sightings.js';
import type { WatchLocks } from './watch-locks.js';

export interface StoredApiFacts extends ApiFacts {
  address: string;
  /** False where Slipway has no right to list Namespaces, so that the index has none of them. */
  listsNamespaces: boolean;
}

const kinds: DocumentKind[] = ['Release', 'Context', 'Config', 'Namespace'];
const discoveryInterval = 30_000;
const takeoverInterval = 2000;
const catchUpWait = 2000;

/** Keeps the index current with one cluster's API server, unless another replica does. */
export class ApiFeed {
  private readonly feed: Feed;
  private readonly flux: FluxFeed;
  private readonly stopping = new AbortController();
  /** The outcome of each kind's latest attempt; a kind that is absent has had none. */
  private readonly failures = new Map<DocumentKind, Error | undefined>();
  private opened?: Promise<KubeApi>;
  private facts?: ApiFacts;
  private running?: Promise<void>;
  private tried = (): void => {};

  constructor(
    cluster: string,
    private readonly kubeconfig: NonNullable<ClusterEntry['kubeconfig']>,
    private readonly index: ClusterIndex,
    fluxIndex: FluxIndex,
    private readonly sightings: Sightings,
    private readonly locks: WatchLocks,
    private readonly log: Log,
  ) {
    this.feed = { cluster, source: 'api' };
    this.flux = new FluxFeed(cluster, fluxIndex, (unwatched) =>
      index.reportUnwatched(this.feed, unwatched).catch(this.logFailure),
    );
  }

  api(): Promise<KubeApi> {
    this.opened ??= KubeApi.open(this.kubeconfig).catch((error: unknown) => {
      this.opened = undefined;
      throw error;
    });
    return this.opened;
  }

  /** Resolves once the cluster has been tried. */
  start(): Promise<void> {
    return new Promise((resolve) => {
      this.tried = resolve;
      this.running = this.run();
    });
  }

  async stop(): Promise<void> {
    this.stopping.abort();
    await this.running;
  }

  /** Waits briefly until the index has this state of an object. Only the watch writes there, which keeps the order. */
  async catchUp(ref: DocumentRef, object: KubeObject | undefined): Promise<void> {
    const wanted = object && fromApi(object).revision;
    const deadline = Date.now() + catchUpWait;
    while ((await this.index.revisionOf(this.feed, ref)) !== wanted && Date.now() < deadline) await sleep(15);
  }

  private async record(news: News[], found: Sighting['found']): Promise<void> {
    await this.sightings.announce(this.feed.cluster, news, found);
    const latest = [...new Map(news.map((each) => [keyOf(each), each])).values()];
    const documents = latest.flatMap(({ document }) => document ?? []);
    await this.index.write(
      this.feed,
      documents,
      latest.filter(({ document }) => !document),
    );
  }

  private async run(): Promise<void> {
    const { signal } = this.stopping;
    do {
      const lost = await this.locks.take(this.feed.cluster);
      if (lost) await this.watch(AbortSignal.any([signal, lost]));
      this.tried();
    } while (await sleep(takeoverInterval, true, { signal }).catch(() => false));
  }

  private async watch(signal: AbortSignal): Promise<void> {
    this.failures.clear();
    let watches: Promise<void>[] | undefined;
    do {
      try {
        const api = await this.api();
        this.facts = await discover(api, signal);
        watches ??= kinds.map((kind) => reflect(api, { path: collectionPath(kind) }, this.mirror(kind), signal));
        await this.flux.follow(api, this.facts.apiVersions ?? []);
        await this.publish();
      } catch (error) {
        if (signal.aborted) break;
        await this.index.reportStale(this.feed, (error as Error).message).catch(this.logFailure);
        this.tried();
      }
    } while (await sleep(watches ? discoveryInterval : 3000, true, { signal }).catch(() => false));
    await Promise.all([this.flux.stop(), ...(watches ?? [])]);
  }

  private mirror(kind: DocumentKind): Mirror {
    return {
      replace: async (pages) => {
        const found = (await this.index.wasRead(this.feed, kind)) ? 'relist' : 'first';
        const documents = (async function* () {
          for await (const page of pages) yield page.map(fromApi);
        })();
        await this.index.replace(this.feed, documents, kind, (changed, gone) =>
          this.record([...changed.map((document) => ({ ...document, document })), ...gone], found),
        );
      },
      change: (changes) =>
        this.record(
          changes.map(({ object, deleted }) => ({ ...refOf(object), document: deleted ? undefined : fromApi(object) })),
          'watch',
        ),
      report: (failure) => {
        this.failures.set(kind, failure);
        return this.publish().catch(this.logFailure);
      },
    };
  }

  private async publish(): Promise<void> {
    if (this.failures.size < kinds.length) return;
    const listsNamespaces = statusOf(this.failures.get('Namespace')) !== 403;
    const facts: StoredApiFacts = { ...this.facts, address: (await this.api()).address, listsNamespaces };
    await this.index.reportFacts(this.feed, facts);

    const failure = kinds
      .map((kind) => (kind === 'Namespace' && !listsNamespaces ? undefined : this.failures.get(kind)))
      .find(Boolean);
    if (!failure) await this.index.reportCurrent(this.feed);
    else
      await this.index.reportStale(
        this.feed,
        statusOf(failure) === 404 ? "KuboCD's CRDs are not installed in this cluster." : failure.message,
      );
    this.tried();
  }

  private readonly logFailure = (error: unknown): void =>
    this.log.error({ err: error, ...this.feed }, 'Indexing a cluster failed');
}
