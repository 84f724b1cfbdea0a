import { posix } from 'node:path';
import { Injectable } from '@nestjs/common';
import { z } from 'zod';
import { ClusterViews } from '../clusters/cluster-views.js';
import { objectOf } from '../clusters/documents.js';
import { identified } from '../clusters/where.js';
import { Database, type Document, type Prisma, type Release, type Warning } from '../database/database.js';
import type { Unwatched } from '../flux/flux-feed.js';
import type { FluxState } from '../flux/flux-state.js';
import type { KubeObject } from '../kubernetes/objects.js';
import { PackageParcels } from '../plans/package-parcels.js';
import { textInNamespace } from '../plans/release-batches.js';
import { Renderer } from '../plans/renderer.js';
import type { ClusterEntry } from '../settings/schema.js';
import { Settings } from '../settings/settings.js';
import type { Expectation } from './expectation.js';

const text = z.string().catch('');
const releaseStatus = z
  .object({
    phase: text,
    missingDependency: text,
    helmReleaseStates: z.record(z.string(), z.object({ ready: text, status: text })).catch({}),
    usage: z.record(z.string(), z.string()).catch({}),
  })
  .prefault({} as never);
const packageOf = z.object({ repository: text, tag: text }).catch({ repository: '', tag: '' });

/** All that the index knows about how one Release is doing. Messages are in clear. */
export interface Standing {
  cluster: ClusterEntry;
  row: Release;
  live?: { object: KubeObject; status: z.infer<typeof releaseStatus>; package: string; changedAt: Date };
  /** Its Flux objects, in the order in which each needs the one before. */
  chain: FluxState[];
  /** The source and the Kustomization that bring its file. */
  sync: FluxState[];
  /** Newest first. */
  warnings: Warning[];
  /** The Releases that have the role for which it waits. */
  providers: Release[];
  expectation: Expectation;
  unwatched: Unwatched;
  stale?: { reason: string; since: Date | null };
}

const chainOrder = ['OCIRepository', 'HelmRepository', 'HelmRelease'];

@Injectable()
export class Standings {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly views: ClusterViews,
    private readonly parcels: PackageParcels,
    private readonly renderer: Renderer,
  ) {}

  async of(cluster: ClusterEntry, row: Release): Promise<Standing> {
    const { namespace, name } = row;
    const [documents, connection, owned] = await Promise.all([
      this.views.documents(cluster.name, { kind: 'Release', namespace, name }),
      this.database.connection.findFirst({ where: { cluster: cluster.name, source: 'api' } }),
      this.fluxStates({ cluster: cluster.name, namespace, release: name }),
    ]);
    const [inGit, inCluster] = ['git', 'api'].map((wanted) => documents.find(({ source }) => source === wanted));
    const unwatched = (connection?.unwatched ?? {}) as Unwatched;
    const watched = (states: FluxState[]): FluxState[] => states.filter(({ kind }) => !unwatched[kind]);
    const live = inCluster && (await this.live(inCluster));
    const chain = watched(owned).sort((a, b) => chainOrder.indexOf(a.kind) - chainOrder.indexOf(b.kind));
    const sync = watched(await this.sync(cluster.name, inGit, live?.object));
    const role = live?.status.missingDependency;
    const [warnings, providers, expectation] = await Promise.all([
      this.warnings(cluster.name, [
        { kind: 'Release', namespace, name, uid: live?.object.metadata.uid },
        ...chain,
        ...sync,
      ]),
      role ? this.database.release.findMany({ where: { cluster: cluster.name, roles: { has: role } }, take: 20 }) : [],
      this.expectation(cluster, inCluster ?? inGit),
    ]);
    const stale = connection?.failure ? { reason: connection.failure, since: connection.syncedAt } : undefined;
    return { cluster, row, live, chain, sync, warnings, providers, expectation, unwatched, stale };
  }

  private async live(document: Document): Promise<Standing['live']> {
    const { cluster, namespace, name } = document;
    const object = objectOf(document);
    const where = { cluster, namespace, name };
    const [latest, earlier] = await this.database.seenRevision.findMany({ where, orderBy: { id: 'desc' }, take: 2 });
    // The first revision may have been there long before Slipway saw it.
    const changedAt = latest && earlier ? latest.seenAt : new Date(object.metadata.creationTimestamp ?? 0);
    const { repository, tag } = packageOf.parse(object.spec?.package);
    return { object, status: releaseStatus.parse(object.status), package: `${repository}:${tag}`, changedAt };
  }

  /** Flux labels what it has applied. For a Release that has not arrived, the deepest folder that holds its file decides. */
  private async sync(cluster: string, inGit: Document | undefined, live: KubeObject | undefined): Promise<FluxState[]> {
    const { 'kustomize.toolkit.fluxcd.io/name': name, 'kustomize.toolkit.fluxcd.io/namespace': namespace } =
      live?.metadata.labels ?? {};
    const file = inGit?.parked ? undefined : inGit?.file;
    if (!name && !file) return [];
    const folderOf = ({ path = '' }: FluxState): string => posix.join('/', path, '/');
    const [kustomization] = (await this.fluxStates({ cluster, kind: 'Kustomization', namespace, name }))
      .filter((state) => name ?? `/${file}`.startsWith(folderOf(state)))
      .sort((a, b) => folderOf(b).length - folderOf(a).length);
    if (!kustomization) return [];
    const sources = kustomization.source ? await this.fluxStates({ cluster, ...kustomization.source }) : [];
    return [...sources, kustomization];
  }

  private async fluxStates(where: Prisma.FluxObjectWhereInput): Promise<FluxState[]> {
    const rows = await this.database.fluxObject.findMany({ where, select: { state: true }, orderBy: { name: 'asc' } });
    return rows.map(({ state }) => JSON.parse(state) as FluxState);
  }

  /** An object that was deleted and made again does not inherit the warnings of the first. */
  private async warnings(
    cluster: string,
    objects: { kind: string; namespace: string; name: string; uid?: string }[],
  ): Promise<Warning[]> {
    const uid = { in: ['', ...objects.flatMap((object) => object.uid ?? [])] };
    return this.database.warning.findMany({
      where: { cluster, uid, ...identified(objects) },
      orderBy: { time: 'desc' },
    });
  }

  private async expectation(cluster: ClusterEntry, document: Document | undefined): Promise<Expectation> {
    if (!document) return { usage: {}, contextSecrets: [] };
    const view = await this.views.of(cluster);
    const { parcel } = await this.parcels.finder(view)(packageOf.parse(objectOf(document).spec?.package));
    return this.renderer.run('expectation', {
      release: { document: textInNamespace(document), package: parcel },
      settings: view.facts.settings,
      ...this.settings.secretRules(cluster),
    });
  }
}
