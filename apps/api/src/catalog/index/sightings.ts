import type { CatalogVersion, Database } from '../../database/database.js';
import { insertRows } from '../../database/insert-rows.js';
import { lockRepository, relist } from './listing.js';

/** What a scan learned about one tag. */
export interface Sighting {
  tag: string;
  digest: string;
  refusal?: string;
  retry?: boolean;
}

export interface RepositoryNews {
  repository: string;
  /** The tags that are new or differ from the index. */
  sightings: Sighting[];
  vanished: string[];
  review: boolean;
}

const unranked = { rank: 0, state: 'waiting', message: null };

/** Writes one repository's news in one step, so that no reader meets a version without its standing. */
export async function recordNews(
  database: Database,
  { repository, sightings, vanished, review }: RepositoryNews,
): Promise<void> {
  await database.$transaction(async (transaction) => {
    await lockRepository(transaction, repository);
    const rows = await transaction.catalogVersion.findMany({ where: { repository } });
    const known = new Map(rows.map((row) => [row.tag, row]));
    // Reviewing a new Package covers the versions that it came with.
    // Curation outlives the index, so one that was curated before is not new, even if its source was removed meanwhile.
    const where = { repository };
    const held =
      review &&
      (await transaction.catalogPackage.count({ where })) + (await transaction.catalogCuration.count({ where })) > 0;
    const data = sightings.map((sighting) => ({
      repository,
      tag: sighting.tag,
      refusal: sighting.refusal?.slice(0, 1000) ?? null,
      retry: sighting.retry ?? false,
      vanishedAt: null,
      ...unranked,
      ...history(known.get(sighting.tag), sighting.digest, held),
    }));
    const isRefused = (tag: string): boolean => Boolean(known.get(tag)?.refusal);
    const dropped = [...sightings.map(({ tag }) => tag).filter((tag) => known.has(tag)), ...vanished.filter(isRefused)];
    if (dropped.length > 0)
      await transaction.catalogVersion.deleteMany({ where: { repository, tag: { in: dropped } } });
    await insertRows(transaction, 'CatalogVersion', data);
    if (vanished.length > 0) {
      const gone = { repository, tag: { in: vanished } };
      await transaction.catalogVersion.updateMany({ where: gone, data: { vanishedAt: new Date() } });
    }
    await relist(transaction, repository, review);
  });
}

type History = Pick<CatalogVersion, 'digest' | 'held' | 'indexedAt' | 'previousDigest' | 'movedAt'>;

function history(before: CatalogVersion | undefined, digest: string, held: boolean): History {
  if (!before?.digest) return { digest, held, indexedAt: new Date(), previousDigest: null, movedAt: null };
  const { indexedAt, previousDigest, movedAt } = before;
  if (digest === '' || digest === before.digest)
    return { digest: before.digest, held: before.held, indexedAt, previousDigest, movedAt };
  return { digest, held, indexedAt, previousDigest: before.digest, movedAt: new Date() };
}
