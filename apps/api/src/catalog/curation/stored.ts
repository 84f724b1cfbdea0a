import type { Curation, VersionState } from '@slipway/contracts';
import type { Transaction } from '../../database/database.js';
import { parseSelector, type Labels } from '../../settings/selector.js';

export async function curationOf(database: Transaction, repository: string): Promise<Curation> {
  const row = await database.catalogCuration.findUnique({ where: { repository } });
  return row ? (JSON.parse(row.document) as Curation) : {};
}

export interface Standing {
  state: VersionState;
  message: string | null;
}

/** A review holds for the content that was reviewed; a block holds for the tag, wherever it moves. */
export function standingOf(
  version: { tag: string; digest: string; held: boolean },
  { versions = {} }: Curation,
): Standing {
  const entry = Object.hasOwn(versions, version.tag) ? versions[version.tag] : undefined;
  const reviewed = entry !== undefined && (entry.digest ?? version.digest) === version.digest;
  const waits = version.held && !reviewed && entry?.state !== 'blocked';
  return { state: waits ? 'waiting' : (entry?.state ?? 'published'), message: entry?.message ?? null };
}

export function allowsCluster({ clusters = '' }: Curation, labels: Labels): boolean {
  return parseSelector(clusters)(labels);
}

export function secretPathsOf({ hints = {} }: Curation): string[] {
  return Object.entries(hints).flatMap(([path, hint]) => (hint.secret || hint.widget === 'password' ? [path] : []));
}
