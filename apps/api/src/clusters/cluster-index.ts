import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { DocumentSource } from '@slipway/contracts';
import { type DocumentKind, type DocumentRef, type FileProblem, keyOf } from '@slipway/kubocd/gitops';
import { Subject } from 'rxjs';
import { Database, type Prisma, storable, type Transaction } from '../database/database.js';
import { Settings } from '../settings/settings.js';
import { groupBy } from '../group-by.js';
import type { IndexedDocument } from './documents.js';
import { releaseRow } from './release-row.js';

export interface Feed {
  cluster: string;
  source: DocumentSource;
}

const batchSize = 250;

/** Writes what Git and the API servers hold into the database, where lists and plans read it. */
@Injectable()
export class ClusterIndex {
  /** Names a cluster each time its documents change. */
  readonly changed = new Subject<string>();

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  /** Makes the index match slipway.yaml: a new source gets its row, and one that is gone leaves nothing behind. */
  async prepare(): Promise<void> {
    const feeds = this.settings.file.clusters.flatMap(({ name, git, kubeconfig }): Feed[] => [
      ...(git ? [{ cluster: name, source: 'git' } as const] : []),
      ...(kubeconfig ? [{ cluster: name, source: 'api' } as const] : []),
    ]);
    await this.database.connection.createMany({ data: feeds, skipDuplicates: true });
    for (const { cluster, source } of await this.database.connection.findMany({ where: { NOT: feeds } })) {
      const feed = { cluster, source: source as DocumentSource };
      await this.replace(feed, [[]]);
      await this.database.connection.deleteMany({ where: feed });
    }
  }

  /** Makes these all that the source holds, of one kind or of every kind. Only differences are written. */
  async replace(
    feed: Feed,
    pages: AsyncIterable<IndexedDocument[]> | IndexedDocument[][],
    kind?: DocumentKind,
  ): Promise<void> {
    const select = { kind: true, namespace: true, name: true, fingerprint: true } as const;
    const stored = await this.database.document.findMany({ where: { ...feed, kind }, select });
    const unseen = new Map((stored as (DocumentRef & { fingerprint: string })[]).map((row) => [keyOf(row), row]));
    for await (const page of pages) {
      const changed = page.filter((document) => unseen.get(keyOf(document))?.fingerprint !== document.fingerprint);
      for (const document of page) unseen.delete(keyOf(document));
      await this.write(feed, changed, []);
    }
    await this.write(feed, [], [...unseen.values()]);
  }

  async write(feed: Feed, documents: IndexedDocument[], removed: DocumentRef[]): Promise<void> {
    for (let start = 0; start < Math.max(documents.length, removed.length); start += batchSize) {
      const [added, gone] = [documents.slice(start, start + batchSize), removed.slice(start, start + batchSize)];
      await this.database.$transaction((transaction) => writeBatch(transaction, feed, added, gone));
      this.changed.next(feed.cluster);
    }
  }

  async revisionOf(feed: Feed, { kind, namespace, name }: DocumentRef): Promise<string | undefined> {
    const where = { ...feed, kind, namespace, name };
    return (await this.database.document.findFirst({ where, select: { revision: true } }))?.revision;
  }

  async reportCurrent(feed: Feed, problems: readonly FileProblem[] = []): Promise<void> {
    const shown = problems.slice(0, 200).map(({ file, line, message }) => ({ file, line, message: storable(message) }));
    await this.database.connection.updateMany({
      where: feed,
      data: { failure: null, syncedAt: new Date(), problems: shown },
    });
  }

  async reportStale(feed: Feed, reason: string): Promise<void> {
    await this.database.connection.updateMany({ where: feed, data: { failure: storable(reason) } });
  }

  async reportFacts(feed: Feed, facts: object): Promise<void> {
    const text = JSON.stringify(facts);
    const where = { ...feed, OR: [{ facts: null }, { facts: { not: text } }] };
    await this.database.connection.updateMany({ where, data: { facts: text, version: randomUUID() } });
  }
}

async function writeBatch(
  transaction: Transaction,
  feed: Feed,
  added: IndexedDocument[],
  gone: DocumentRef[],
): Promise<void> {
  const { cluster } = feed;
  // This locks both sources' rows, so that Git and the API never merge the same Release at once.
  await transaction.connection.updateMany({ where: { cluster }, data: { version: randomUUID() } });

  const touched = [...added, ...gone];
  for (const [kind, refs] of groupBy(touched, (ref) => ref.kind)) {
    await transaction.document.deleteMany({ where: { ...feed, kind, ...named(refs) } });
  }
  await transaction.document.createMany({ data: added.map((document) => ({ ...document, ...feed })) });

  const releases = touched.filter(({ kind }) => kind === 'Release');
  if (releases.length === 0) return;
  const where = { cluster, ...named(releases) };
  const documents = await transaction.document.findMany({ where: { ...where, kind: 'Release' } });
  const merged = [...groupBy(documents, ({ namespace, name }) => `${namespace}/${name}`).values()];
  await transaction.release.deleteMany({ where });
  await transaction.release.createMany({ data: merged.flatMap((each) => releaseRow(each) ?? []) });
}

/** A condition for these objects, in any table that has `namespace` and `name`. */
export function named(refs: { namespace: string; name: string }[]): {
  OR: { namespace: string; name: Prisma.StringFilter<never> }[];
} {
  const byNamespace = [...groupBy(refs, ({ namespace }) => namespace)];
  return { OR: byNamespace.map(([namespace, each]) => ({ namespace, name: { in: each.map(({ name }) => name) } })) };
}
