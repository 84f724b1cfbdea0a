import { hash } from 'node:crypto';
import type { Curation } from '@slipway/contracts';
import { storable, type CatalogPackage, type CatalogVersion, type Transaction } from '../../database/database.js';
import { definitionOf } from '../content/definitions.js';
import { fixedNames, type Facts } from '../content/facts.js';
import { parametersOf } from '../content/parameters.js';
import { curationOf, standingOf } from '../curation/stored.js';
import { isStable, oldestFirst } from './version-order.js';

/** Scans and curators both derive a listing, so they take turns until their transaction ends. */
export async function lockRepository(transaction: Transaction, repository: string): Promise<void> {
  await transaction.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`catalog ${repository}`}))`;
}

/** Derives all that lists show of a Package, so that reading them costs the same however many versions there are. */
export async function relist(transaction: Transaction, repository: string, holdIfNew = false): Promise<void> {
  await lockRepository(transaction, repository);
  const curation = await curationOf(transaction, repository);
  const versions = await rankVersions(transaction, repository, curation);
  const live = versions.filter(({ vanishedAt }) => !vanishedAt);
  const chosen = defaultOf(live);
  const shown = chosen ?? live[0] ?? versions[0];
  if (!shown) {
    await transaction.catalogPackage.updateMany({ where: { repository }, data: { versionCount: 0, defaultTag: null } });
    return;
  }
  const artifact = await transaction.catalogArtifact.findUniqueOrThrow({
    where: { digest: shown.digest },
    select: { config: true, facts: true },
  });
  const known = await transaction.catalogPackage.findUnique({ where: { repository }, select: { held: true } });
  const held = known?.held ?? holdIfNew;
  const row = {
    ...describe(repository, artifact, curation),
    repository,
    held,
    visibility: curation.visibility ?? (held ? 'waiting' : 'published'),
    defaultTag: chosen?.tag ?? null,
    shownDigest: shown.digest,
    versionCount: live.length,
  };
  await transaction.catalogPackage.upsert({ where: { repository }, create: row, update: row, select: { held: true } });
}

type Ranked = Pick<CatalogVersion, 'tag' | 'digest' | 'vanishedAt' | 'state'>;

/** Stores each version's rank and standing, and returns the versions newest first. */
async function rankVersions(transaction: Transaction, repository: string, curation: Curation): Promise<Ranked[]> {
  const rows = await transaction.catalogVersion.findMany({ where: { repository, refusal: null } });
  const ranks = new Map(oldestFirst(rows.map(({ tag }) => tag)).map((tag, rank) => [tag, rank]));
  const ranked = rows.map((row) => ({ ...row, ...standingOf(row, curation), rank: ranks.get(row.tag) ?? 0, row }));
  const changed = ranked.filter(
    ({ rank, state, message, row }) => rank !== row.rank || state !== row.state || message !== row.message,
  );
  if (changed.length > 0) {
    await transaction.$executeRaw`
      UPDATE "CatalogVersion" version SET rank = derived.rank, state = derived.state, message = derived.message
      FROM unnest(
        ${changed.map(({ tag }) => tag)}::text[], ${changed.map(({ rank }) => rank)}::int[],
        ${changed.map(({ state }) => state)}::text[], ${changed.map(({ message }) => message)}::text[]
      ) AS derived(tag, rank, state, message)
      WHERE version.repository = ${repository} AND version.tag = derived.tag`;
  }
  return ranked.sort((a, b) => b.rank - a.rank);
}

function defaultOf(newestFirst: Ranked[]): Ranked | undefined {
  return (
    newestFirst.find(({ state }) => state === 'recommended') ??
    newestFirst.find(({ state, tag }) => state === 'published' && isStable(tag)) ??
    newestFirst.find(({ state }) => state === 'published') ??
    newestFirst.find(({ state }) => state === 'deprecated')
  );
}

type Description = Omit<
  CatalogPackage,
  'repository' | 'held' | 'visibility' | 'defaultTag' | 'shownDigest' | 'versionCount'
>;

function describe(
  repository: string,
  artifact: { config: string; facts: string | null },
  curation: Curation,
): Description {
  const definition = definitionOf(artifact.config);
  const facts = artifact.facts ? (JSON.parse(artifact.facts) as Facts) : undefined;
  const { name } = definition;
  const shown = { ...facts?.fromChart, ...curation };
  const {
    displayName = name.slice(0, 80),
    category = 'Other',
    tags = [],
    owner = null,
    icon = null,
    notes = '',
  } = shown;
  // A description is a template, and there is no Release here to fill it from.
  const own = definition.description.includes('{{') && facts?.chartDescription ? '' : definition.description;
  const description = storable(
    (own || (facts?.chartDescription ?? ''))
      .replace(/\{\{[^{}]*\}\}/g, '…')
      .trim()
      .slice(0, 1000),
  );
  const parameters = parametersOf(definition.schema.parameters).map(({ path }) => path);
  return {
    name,
    displayName,
    description,
    category,
    tags,
    owner,
    icon,
    iconHash: icon && hash('sha256', icon).slice(0, 16),
    notes,
    described: facts !== undefined,
    roles: fixedNames(definition.roles),
    searchText: storable([repository, name, displayName, description, category, ...tags, ...parameters].join('\n')),
    sortKey: `${category.toLowerCase()}\n${displayName.toLowerCase()}\n${repository}`,
  };
}
