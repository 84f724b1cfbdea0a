import { setPath } from '@slipway/kubocd/editing';
import { subjectOf } from '@slipway/kubocd/plan';
import type { PackageRef } from '../catalog/packages.js';
import { desired } from '../clusters/documents.js';
import { named } from '../clusters/where.js';
import type { Database, Document } from '../database/database.js';
import { groupBy } from '../group-by.js';
import type { PackageFinder } from './package-parcels.js';
import type { ReleaseBatch } from './render-worker.js';

const batchSize = 50;

interface Named {
  namespace: string;
  name: string;
}

/** A few at a time, so that neither memory nor a render thread is held for long. */
export function* batchesOf<Row>(rows: Row[]): Iterable<Row[]> {
  for (let start = 0; start < rows.length; start += batchSize) yield rows.slice(start, start + batchSize);
}

export async function withDocuments<Row extends Named>(
  database: Database,
  cluster: string,
  rows: Row[],
): Promise<{ row: Row; document: Document }[]> {
  const idOf = ({ namespace, name }: Named): string => `${namespace}/${name}`;
  const documents = groupBy(
    await database.document.findMany({ where: { cluster, kind: 'Release', ...named(rows) } }),
    idOf,
  );
  return rows.flatMap((row) => {
    const document = desired(documents.get(idOf(row)) ?? []);
    return document ? [{ row, document }] : [];
  });
}

export async function plannable(
  document: Document,
  ref: PackageRef,
  find: PackageFinder,
): Promise<ReleaseBatch['releases'][number]> {
  return { document: textInNamespace(document), package: (await find(ref)).parcel };
}

/** The text with the namespace that it really has, which in Git may come from a Kustomization. */
export function textInNamespace({ manifest, namespace, source }: Document): string {
  const differs = source === 'git' && (subjectOf(manifest)?.namespace ?? namespace) !== namespace;
  return differs ? setPath(manifest, ['metadata', 'namespace'], namespace) : manifest;
}
