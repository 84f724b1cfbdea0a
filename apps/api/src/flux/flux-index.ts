import { hash } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import { lockCluster, noteActivity, wholeCluster } from '../clusters/activity.js';
import { awaitsFlux, releaseRows } from '../clusters/release-row.js';
import { identified, named } from '../clusters/where.js';
import { Database, type FluxObject, type Release, type Transaction } from '../database/database.js';
import { groupBy } from '../group-by.js';
import { warningOf } from '../kubernetes/events.js';
import type { KubeObject } from '../kubernetes/objects.js';
import type { WatchChange } from '../kubernetes/reflector.js';
import { type FluxKind, fluxKinds, fluxStateOf, releaseOf } from './flux-state.js';

type Ref = Pick<FluxObject, 'kind' | 'namespace' | 'name'>;
type Owner = Pick<Release, 'namespace' | 'name' | 'phase'>;

const warningsKept = 10;
/** These bring Releases from Git. Of the other kinds, only what KuboCD made for a Release matters. */
const syncKinds = ['GitRepository', 'Kustomization'];
const warnedKinds = new Set([
  'kubocd.kubotal.io/Release',
  ...Object.entries(fluxKinds).map(([kind, { group }]) => `${group}/${kind}`),
]);

const idOf = ({ kind, namespace, name }: Ref): string => `${kind}/${namespace}/${name}`;

/** Writes a cluster's Flux objects, and the Warning Events about them and its Releases, into the database. */
@Injectable()
export class FluxIndex {
  constructor(private readonly database: Database) {}

  async replace(cluster: string, kind: FluxKind, pages: AsyncIterable<KubeObject[]> | KubeObject[][]): Promise<void> {
    const select = { kind: true, namespace: true, name: true } as const;
    const stored = await this.database.fluxObject.findMany({ where: { cluster, kind }, select });
    const unseen = new Map(stored.map((row) => [idOf(row), row]));
    for await (const page of pages) {
      await this.change(
        cluster,
        page.map((object) => ({ object, deleted: false })),
      );
      for (const object of page) unseen.delete(idOf(refOf(object)));
    }
    const gone = [...unseen.values()];
    while (gone.length > 0) await this.write(cluster, gone.splice(0, 500), []);
  }

  async change(cluster: string, changes: WatchChange[]): Promise<void> {
    const latest = [...new Map(changes.map((change) => [idOf(refOf(change.object)), change])).values()];
    const rows = latest.flatMap(({ object, deleted }) => {
      const release = releaseOf(object) ?? null;
      if (deleted || !(release || syncKinds.includes(object.kind))) return [];
      return [{ cluster, ...refOf(object), release, state: JSON.stringify(fluxStateOf(object)) }];
    });
    await this.write(
      cluster,
      latest.map(({ object }) => refOf(object)),
      rows,
    );
  }

  /** An Event expires within an hour while its cause may last for weeks, so its deletion is no news. */
  async keepWarnings(cluster: string, events: KubeObject[]): Promise<void> {
    const rows = events
      .map(warningOf)
      .filter(({ about }) => warnedKinds.has(`${about.apiVersion.split('/')[0]}/${about.kind}`))
      .sort((a, b) => a.time.getTime() - b.time.getTime())
      .map(({ about: { kind, namespace, name, uid }, ...warning }) => {
        const key = hash(
          'sha1',
          JSON.stringify([kind, namespace, name, uid, warning.reason, warning.message]),
          'base64url',
        );
        return { cluster, key, kind, namespace, name, uid, ...warning };
      });
    const data = [...new Map(rows.map((row) => [row.key, row])).values()];
    if (data.length === 0) return;
    await this.database.$transaction(async (transaction) => {
      await lockCluster(transaction, cluster);
      const where = { cluster, ...identified(data) };
      await transaction.warning.deleteMany({ where: { cluster, key: { in: data.map(({ key }) => key) } } });
      await transaction.warning.createMany({ data });

      const select = { key: true, kind: true, namespace: true, name: true } as const;
      const counts = new Map<string, number>();
      const surplus = (await transaction.warning.findMany({ where, select, orderBy: { time: 'desc' } })).filter(
        (row) => {
          counts.set(idOf(row), (counts.get(idOf(row)) ?? 0) + 1);
          return (counts.get(idOf(row)) ?? 0) > warningsKept;
        },
      );
      await transaction.warning.deleteMany({ where: { cluster, key: { in: surplus.map(({ key }) => key) } } });

      const releases = data.filter(({ kind }) => kind === 'Release').map((row) => ({ ...row, release: row.name }));
      await notify(transaction, cluster, [...releases, ...(await transaction.fluxObject.findMany({ where }))]);
    });
  }

  /** Drops the warnings about objects that are not in the index. Younger ones may only have come before their object. */
  async sweep(cluster: string): Promise<void> {
    await this.database.$executeRaw`
      DELETE FROM "Warning" w WHERE cluster = ${cluster} AND time < now() - interval '1 day'
      AND NOT EXISTS (SELECT FROM "FluxObject" o WHERE (o.cluster, o.kind, o.namespace, o.name) = (w.cluster, w.kind, w.namespace, w.name))
      AND NOT EXISTS (SELECT FROM "Document" o WHERE (o.cluster, o.kind, o.namespace, o.name) = (w.cluster, w.kind, w.namespace, w.name))`;
  }

  /** Leaves `rows` as all that there is of these objects. Most of Flux's writes change nothing that is kept here. */
  private async write(cluster: string, refs: Ref[], rows: FluxObject[]): Promise<void> {
    if (refs.length === 0) return;
    const stored = await this.database.fluxObject.findMany({ where: { cluster, ...identified(refs) } });
    const [before, after] = [stored, rows].map((each) => new Map(each.map((row) => [idOf(row), row])));
    const changed = rows.filter((row) => {
      const earlier = before?.get(idOf(row));
      return earlier?.state !== row.state || earlier.release !== row.release;
    });
    const gone = stored.filter((row) => !after?.has(idOf(row)));
    if (changed.length + gone.length === 0) return;
    await this.database.$transaction(async (transaction) => {
      await lockCluster(transaction, cluster);
      await transaction.fluxObject.deleteMany({ where: { cluster, ...identified([...changed, ...gone]) } });
      await transaction.fluxObject.createMany({ data: changed });
      if (gone.length > 0) await transaction.warning.deleteMany({ where: { cluster, ...identified(gone) } });
      const owners = await notify(transaction, cluster, [...changed, ...gone]);
      await rankAgain(transaction, cluster, owners.filter(awaitsFlux));
    });
  }
}

function refOf({ kind, metadata: { namespace = '', name } }: KubeObject): Ref {
  return { kind, namespace, name };
}

/** A Release's phase stays the same when what it waits for fails or recovers. */
async function rankAgain(transaction: Transaction, cluster: string, releases: Owner[]): Promise<void> {
  if (releases.length === 0) return;
  for (const [urgency, rows] of groupBy(await releaseRows(transaction, cluster, releases), (row) => row.urgency)) {
    await transaction.release.updateMany({ where: { cluster, ...named(rows), NOT: { urgency } }, data: { urgency } });
  }
}

/** Tells the open pages that show these objects, and returns the Releases that own them. */
async function notify(
  transaction: Transaction,
  cluster: string,
  objects: Pick<FluxObject, 'namespace' | 'release'>[],
): Promise<Owner[]> {
  const owners = objects.flatMap(({ namespace, release }) => (release ? [{ namespace, name: release }] : []));
  const select = { namespace: true, name: true, targetNamespace: true, phase: true } as const;
  const releases =
    owners.length > 0 ? await transaction.release.findMany({ where: { cluster, ...named(owners) }, select }) : [];
  const scopes = releases.map(({ targetNamespace }) => targetNamespace);
  await noteActivity(transaction, cluster, owners.length < objects.length ? [...scopes, wholeCluster] : scopes);
  return releases;
}
