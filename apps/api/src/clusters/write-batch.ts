import { randomUUID } from 'node:crypto';
import type { DocumentRef } from '@slipway/kubocd/gitops';
import type { Release, Transaction } from '../database/database.js';
import { insertRows } from '../database/insert-rows.js';
import { lockCluster, noteActivity, wholeCluster } from './activity.js';
import type { Feed } from './cluster-index.js';
import { type IndexedDocument, objectOf } from './documents.js';
import { releaseRows } from './release-row.js';
import { identified, named } from './where.js';

/** Stores and removes documents. True if a plan could come out differently now, which a Release's status never causes. */
export async function writeBatch(
  transaction: Transaction,
  feed: Feed,
  added: IndexedDocument[],
  gone: DocumentRef[],
): Promise<boolean> {
  const { cluster } = feed;
  await lockCluster(transaction, cluster);
  const touched = [...added, ...gone];
  const settings = touched.filter((ref) => !isRelease(ref));
  const earlier =
    settings.length > 0 ? await transaction.document.findMany({ where: { ...feed, ...identified(settings) } }) : [];

  await transaction.document.deleteMany({ where: { ...feed, ...identified(touched) } });
  await insertRows(
    transaction,
    'Document',
    added.map((document) => ({ ...document, ...feed })),
  );
  const [before, after] = await mergeReleases(transaction, cluster, touched.filter(isRelease));
  const removed = gone.filter(isRelease);
  if (feed.source === 'api' && removed.length > 0) {
    await transaction.warning.deleteMany({ where: { cluster, ...identified(removed) } });
  }

  const settingsChanged = differ<Omit<IndexedDocument, 'kind'> & { kind: string }>(
    earlier,
    added.filter((document) => !isRelease(document)),
    (row) => [row.kind, row.namespace, row.name, row.revision, row.parked, objectOf(row).status?.phase === 'ERROR'],
  );
  const releasesChanged = differ(before, after, (row) => [
    row.namespace,
    row.name,
    row.revision,
    row.parked,
    row.inCluster,
  ]);
  if (settingsChanged) await transaction.connection.updateMany({ where: feed, data: { version: randomUUID() } });
  if (releasesChanged)
    await transaction.connection.updateMany({ where: feed, data: { releasesVersion: randomUUID() } });
  const scopes = [...before, ...after].map(({ targetNamespace }) => targetNamespace);
  await noteActivity(transaction, cluster, settingsChanged ? [...scopes, wholeCluster] : scopes);
  return settingsChanged || releasesChanged;
}

async function mergeReleases(
  transaction: Transaction,
  cluster: string,
  releases: DocumentRef[],
): Promise<[before: Release[], after: Release[]]> {
  if (releases.length === 0) return [[], []];
  const where = { cluster, ...named(releases) };
  const before = await transaction.release.findMany({ where });
  const after = await releaseRows(transaction, cluster, releases);
  await transaction.release.deleteMany({ where });
  await insertRows(transaction, 'Release', after);
  return [before, after];
}

function isRelease({ kind }: DocumentRef): boolean {
  return kind === 'Release';
}

function differ<Row>(before: Row[], after: NoInfer<Row>[], essenceOf: (row: Row) => unknown[]): boolean {
  const known = new Set(before.map((row) => JSON.stringify(essenceOf(row))));
  return before.length !== after.length || after.some((row) => !known.has(JSON.stringify(essenceOf(row))));
}
