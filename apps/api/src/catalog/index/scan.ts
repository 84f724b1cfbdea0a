import { once } from 'node:events';
import { addressSchema, tagSchema } from '@slipway/contracts';
import { StoreError, type Store } from '@slipway/oci';
import pLimit from 'p-limit';
import { storable, type CatalogSource, type Database } from '../../database/database.js';
import { Problem } from '../../http/problem.js';
import { MalformedContent, type Contents } from '../content/contents.js';
import { ownerOf } from '../sources/coverage.js';
import { ArtifactReader } from './artifact-reader.js';
import { relist } from './listing.js';
import { recordNews, type Sighting } from './sightings.js';

/** Signatures, attestations and lists of referrers are kept under tags named after a digest. */
const attachmentTag = /^sha(256|512)-[0-9a-f]+(\..+)?$/;
const failuresBeforeGivingUp = 20;

export function isVersionTag(tag: string): boolean {
  return !attachmentTag.test(tag) && tagSchema.safeParse(tag).success;
}

/** One pass over one source. What it cannot read stays in the index as it was. */
export class Scan {
  done = 0;
  total = 0;
  readonly errors = new Set<string>();
  private failuresInARow = 0;
  private readonly calls = pLimit(12);
  private readonly stopped: Promise<undefined>;

  constructor(
    private readonly source: CatalogSource,
    private readonly store: Store,
    private readonly database: Database,
    private readonly contents: Contents,
    private readonly signal: AbortSignal,
  ) {
    this.stopped = once(signal, 'abort').then(() => undefined);
  }

  async run(): Promise<void> {
    const reader = await ArtifactReader.open(this.database, this.store);
    const listed = await this.calls.map(await this.repositories(), async (repository) => {
      const tags = await this.attempt(() => this.tagsOf(repository));
      this.total += tags?.length ?? 0;
      return tags ? [{ repository, tags }] : [];
    });
    const turns = pLimit(6);
    const outcomes = await Promise.allSettled(
      listed.flat().map(({ repository, tags }) => turns(() => this.index(reader, repository, tags))),
    );
    for (const outcome of outcomes) if (outcome.status === 'rejected') throw outcome.reason;
  }

  /** Those already known are visited even if the registry does not list them, or lists nothing. */
  private async repositories(): Promise<string[]> {
    const { id, kind, address } = this.source;
    if (kind === 'repository') return [address];
    const listed = (await this.attempt(() => this.store.listRepositories(address))) ?? [];
    const known = await this.database.catalogVersion.groupBy({ by: ['repository'], where: { vanishedAt: null } });
    const sources = await this.database.catalogSource.findMany();
    return [...new Set([...listed, ...known.map(({ repository }) => repository)])].filter(
      (repository) => addressSchema.safeParse(repository).success && ownerOf(repository, sources)?.id === id,
    );
  }

  private async tagsOf(repository: string): Promise<string[]> {
    try {
      return (await this.store.listTags(repository)).filter(isVersionTag);
    } catch (error) {
      if (!(error instanceof StoreError && error.failure === 'missing')) throw error;
      if (this.source.kind === 'repository') this.errors.add(error.message);
      return [];
    }
  }

  private async index(reader: ArtifactReader, repository: string, tags: string[]): Promise<void> {
    const rows = await this.database.catalogVersion.findMany({ where: { repository } });
    const known = new Map(rows.map((row) => [row.tag, row]));
    const sightings: Sighting[] = [];
    await this.calls.map(tags, async (tag) => {
      const sighting = await this.attempt(() => reader.look(repository, tag, known.get(tag), rows.length === 0));
      if (sighting) sightings.push(sighting);
      this.done++;
    });
    await reader.save();
    const present = new Set(tags);
    const vanished = rows.filter(({ tag, vanishedAt }) => !vanishedAt && !present.has(tag)).map(({ tag }) => tag);
    if (sightings.length + vanished.length > 0) {
      await recordNews(this.database, { repository, sightings, vanished, review: this.source.review });
    }
    await this.attempt(() => this.readShownContent(repository));
  }

  /** The listing takes its icon and notes from the chart, and most Releases start on this version. */
  private async readShownContent(repository: string): Promise<void> {
    const listing = await this.database.catalogPackage.findUnique({
      where: { repository, versionCount: { gt: 0 } },
      select: { shownDigest: true, described: true },
    });
    if (!listing || listing.described) return;
    const digest = listing.shownDigest;
    const fault = await this.contents.facts(digest).then(
      () => undefined,
      (error: unknown) => (error instanceof MalformedContent ? error : Promise.reject(error as Error)),
    );
    await this.database.$transaction(async (transaction) => {
      const refusal = fault && storable(fault.message.slice(0, 1000));
      if (refusal) await transaction.catalogVersion.updateMany({ where: { repository, digest }, data: { refusal } });
      await relist(transaction, repository);
    });
    if (fault) await this.readShownContent(repository);
  }

  private async attempt<Result>(step: () => Promise<Result>): Promise<Result | undefined> {
    if (this.signal.aborted || this.failuresInARow >= failuresBeforeGivingUp) return undefined;
    try {
      // A call may be waiting minutes for a rate limit, and stopping must not wait with it.
      const result = await Promise.race([step(), this.stopped]);
      this.failuresInARow = 0;
      return result;
    } catch (error) {
      if (!(error instanceof StoreError || error instanceof Problem)) throw error;
      this.failuresInARow++;
      this.errors.add(error.message);
      return undefined;
    }
  }
}
