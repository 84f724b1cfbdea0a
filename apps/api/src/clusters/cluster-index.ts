import { randomUUID } from 'node:crypto';
import { Injectable } from '@nestjs/common';
import type { DocumentSource } from '@slipway/contracts';
import { type DocumentKind, type DocumentRef, type FileProblem, keyOf } from '@slipway/kubocd/gitops';
import { Subject } from 'rxjs';
import { type Connection, Database, type Prisma, storable } from '../database/database.js';
import type { Unwatched } from '../flux/flux-feed.js';
import { Settings } from '../settings/settings.js';
import { lockCluster, noteActivity, wholeCluster } from './activity.js';
import type { IndexedDocument } from './documents.js';
import { writeBatch } from './write-batch.js';

export interface Feed {
  cluster: string;
  source: DocumentSource;
}

const batchSize = 250;

/** Writes what Git and the API servers hold into the database, where lists and plans read it. */
@Injectable()
export class ClusterIndex {
  /** Names a cluster each time its documents change in more than their status. */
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
      if (source === 'api') {
        await this.database.fluxObject.deleteMany({ where: { cluster } });
        await this.database.warning.deleteMany({ where: { cluster } });
      }
      await this.database.connection.deleteMany({ where: feed });
    }
  }

  /** Makes these all that the source holds, of one kind or of every kind. Only differences are written. */
  async replace(
    feed: Feed,
    pages: AsyncIterable<IndexedDocument[]> | Iterable<IndexedDocument[]>,
    kind?: DocumentKind,
    write = (documents: IndexedDocument[], removed: DocumentRef[]): Promise<void> =>
      this.write(feed, documents, removed),
  ): Promise<void> {
    const select = { kind: true, namespace: true, name: true, fingerprint: true } as const;
    const stored = await this.database.document.findMany({ where: { ...feed, kind }, select });
    const unseen = new Map((stored as (DocumentRef & { fingerprint: string })[]).map((row) => [keyOf(row), row]));
    for await (const page of pages) {
      const changed = page.filter((document) => unseen.get(keyOf(document))?.fingerprint !== document.fingerprint);
      for (const document of page) unseen.delete(keyOf(document));
      await write(changed, []);
    }
    const gone = [...unseen.values()];
    while (gone.length > 0) await write([], gone.splice(0, batchSize));
  }

  async write(feed: Feed, documents: IndexedDocument[], removed: DocumentRef[]): Promise<void> {
    for (let start = 0; start < Math.max(documents.length, removed.length); start += batchSize) {
      const [added, gone] = [documents.slice(start, start + batchSize), removed.slice(start, start + batchSize)];
      const matters = await this.database.$transaction((transaction) => writeBatch(transaction, feed, added, gone));
      if (matters) this.changed.next(feed.cluster);
    }
  }

  async revisionOf(feed: Feed, { kind, namespace, name }: DocumentRef): Promise<string | undefined> {
    const where = { ...feed, kind, namespace, name };
    return (await this.database.document.findFirst({ where, select: { revision: true } }))?.revision;
  }

  async wasRead(feed: Feed, kind: DocumentKind): Promise<boolean> {
    const synced = await this.database.connection.count({ where: { ...feed, syncedAt: { not: null } } });
    return synced > 0 || (await this.database.document.findFirst({ where: { ...feed, kind } })) !== null;
  }

  async reportCurrent(feed: Feed, problems: readonly FileProblem[] = []): Promise<void> {
    const shown = problems.slice(0, 200).map(({ file, line, message }) => ({ file, line, message: storable(message) }));
    await this.report(feed, { failure: null, syncedAt: new Date(), problems: shown });
  }

  async reportStale(feed: Feed, reason: string): Promise<void> {
    await this.report(feed, { failure: storable(reason) });
  }

  async reportUnwatched(feed: Feed, unwatched: Unwatched): Promise<void> {
    await this.report(feed, { unwatched });
  }

  async reportFacts(feed: Feed, facts: object): Promise<void> {
    const text = JSON.stringify(facts);
    const where = { ...feed, OR: [{ facts: null }, { facts: { not: text } }] };
    await this.database.connection.updateMany({ where, data: { facts: text, version: randomUUID() } });
  }

  /** A source is tried every few seconds, and open pages hear of it only when its health has changed. */
  private async report(feed: Feed, data: Prisma.ConnectionUpdateManyMutationInput): Promise<void> {
    const select = { failure: true, syncedAt: true, unwatched: true } as const;
    const healthOf = (rows: Pick<Connection, keyof typeof select>[]): string =>
      JSON.stringify(rows.map(({ failure, syncedAt, unwatched }) => [failure, syncedAt === null, unwatched]));
    await this.database.$transaction(async (transaction) => {
      await lockCluster(transaction, feed.cluster);
      const before = await transaction.connection.findMany({ where: feed, select });
      const after = await transaction.connection.updateManyAndReturn({ where: feed, data, select });
      if (healthOf(before) !== healthOf(after)) await noteActivity(transaction, feed.cluster, [wholeCluster]);
    });
  }
}
