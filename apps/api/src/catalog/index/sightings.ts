import { storable, type CatalogVersion, type Database } from '../../database/database.js';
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
      refusal: sighting.refusal && storable(sighting.refusal.slice(0, 1000)),
      retry: sighting.retry,
      ...history(known.get(sighting.tag), sighting.digest, held),
    }));
    const replaced = sightings.map(({ tag }) => tag).filter((tag) => known.has(tag));
    await transaction.catalogVersion.deleteMany({ where: { repository, tag: { in: replaced } } });
    await transaction.catalogVersion.createMany({ data });
    const gone = { repository, tag: { in: vanished } };
    await transaction.catalogVersion.deleteMany({ where: { ...gone, refusal: { not: null } } });
    await transaction.catalogVersion.updateMany({ where: gone, data: { vanishedAt: new Date() } });
    await relist(transaction, repository, review);
  });
}

type History = Pick<CatalogVersion, 'digest' | 'held'> &
  Partial<Pick<CatalogVersion, 'indexedAt' | 'previousDigest' | 'movedAt'>>;

function history(before: CatalogVersion | undefined, digest: string, held: boolean): History {
  if (!before?.digest) return { digest, held };
  const { indexedAt, previousDigest, movedAt } = before;
  if (digest === '' || digest === before.digest)
    return { digest: before.digest, held: before.held, indexedAt, previousDigest, movedAt };
  return { digest, held, indexedAt, previousDigest: before.digest, movedAt: new Date() };
}
