import { hash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { Injectable } from '@nestjs/common';
import type { Curation, CurationView, ImportResult, SaveCuration } from '@slipway/contracts';
import { stringify } from 'yaml';
import { AuditTrail } from '../../audit/audit-trail.js';
import type { Caller } from '../../auth/caller.js';
import { Database, type Transaction } from '../../database/database.js';
import { Problem } from '../../http/problem.js';
import { Contents } from '../content/contents.js';
import type { Facts } from '../content/facts.js';
import { lockRepository, relist } from '../index/listing.js';
import { Sources } from '../sources/sources.js';
import { Stores } from '../sources/stores.js';
import { fetchIcon } from './chart-icon.js';
import { readCurationFile, writeCurationFile } from './curation-file.js';
import { checkPresets } from './presets.js';
import { faultsIn } from './rules.js';
import { curationOf } from './stored.js';

const revisionOf = (curation: Curation): string => hash('sha256', JSON.stringify(curation)).slice(0, 16);

@Injectable()
export class Curations {
  constructor(
    private readonly database: Database,
    private readonly contents: Contents,
    private readonly sources: Sources,
    private readonly stores: Stores,
    private readonly audit: AuditTrail,
  ) {}

  async get(repository: string): Promise<CurationView> {
    const fromChart = await this.fromChart(repository);
    const curation = await curationOf(this.database, repository);
    const { misfits } = await checkPresets(this.database, repository, curation.presets);
    return { curation, revision: revisionOf(curation), fromChart, presetMisfits: misfits };
  }

  async save(caller: Caller, repository: string, { curation, base }: SaveCuration): Promise<CurationView> {
    await this.shownDigest(repository);
    const faults = await this.faults(repository, curation);
    if (faults.length > 0) throw new Problem(422, faults.join('; '));
    await this.database.$transaction((transaction) => this.write(transaction, caller, repository, curation, base));
    await this.describe(repository);
    return this.get(repository);
  }

  /** A Package without curation is listed too, so that importing an export undoes all that was decided since. */
  async export(): Promise<string> {
    const rows = await this.database.$queryRaw<{ repository: string; document: string }[]>`
      SELECT repository, coalesce(document, '{}') AS document
      FROM "CatalogCuration" FULL JOIN "CatalogPackage" USING (repository) ORDER BY repository`;
    const sources = await this.database.catalogSource.findMany({ orderBy: [{ address: 'asc' }, { kind: 'asc' }] });
    return writeCurationFile({
      sources: sources.map(({ kind, address, review }) => ({ kind: kind as 'repository' | 'prefix', address, review })),
      packages: Object.fromEntries(
        rows.map(({ repository, document }) => [repository, JSON.parse(document) as Curation]),
      ),
    });
  }

  /** Replaces the curation of each Package in the text, or of none. A Package that is indexed later finds it waiting. */
  async import(caller: Caller, text: string): Promise<ImportResult> {
    const file = readCurationFile(text);
    // A fixed order of locks keeps two imports from waiting for each other.
    const packages = Object.entries(file.packages).sort(([a], [b]) => a.localeCompare(b));
    for (const [repository, curation] of packages) {
      const faults = await this.faults(repository, curation);
      if (faults.length > 0) throw new Problem(422, `Nothing was imported. ${repository}: ${faults.join('; ')}`);
    }
    const outcomes: [string, boolean][] = [];
    await this.database.$transaction(async (transaction) => {
      for (const { kind, address, review } of file.sources) {
        const source = await transaction.catalogSource.findUnique({ where: { kind_address: { kind, address } } });
        if (source) outcomes.push([address, await this.sources.changeReview(transaction, caller, source, review)]);
      }
      for (const [repository, curation] of packages) {
        outcomes.push([repository, await this.write(transaction, caller, repository, curation)]);
      }
    });
    for (const [repository] of packages) await this.describe(repository);
    const changed = outcomes.flatMap(([name, differs]) => (differs ? [name] : []));
    return { changed, unchanged: outcomes.length - changed.length };
  }

  /** The icon that the chart links to, for a curator to look at and save. */
  async chartIcon(repository: string): Promise<{ icon: string }> {
    const url = URL.parse((await this.fromChart(repository)).iconAddress ?? '');
    if (!url) throw new Problem(422, 'The chart links to no icon.');
    return { icon: await fetchIcon(url, this.stores.optionsFor(url.host)) };
  }

  private async faults(repository: string, curation: Curation): Promise<string[]> {
    return faultsIn(this.database, repository, curation, await curationOf(this.database, repository));
  }

  /** Returns whether anything changed. */
  private async write(
    transaction: Transaction,
    caller: Caller,
    repository: string,
    after: Curation,
    base?: string,
  ): Promise<boolean> {
    await lockRepository(transaction, repository);
    const before = await curationOf(transaction, repository);
    if (base !== undefined && base !== revisionOf(before)) {
      throw new Problem(409, `Someone changed the curation of ${repository} meanwhile. Reload it and try again.`);
    }
    const keys = Object.keys({ ...before, ...after }) as (keyof Curation)[];
    const changed = keys.filter((key) => !isDeepStrictEqual(before[key], after[key]));
    if (changed.length === 0) return false;

    const document = JSON.stringify(after);
    await transaction.catalogCuration.upsert({
      where: { repository },
      create: { repository, document },
      update: { document },
    });
    await relist(transaction, repository);
    const name = repository.slice(repository.lastIndexOf('/') + 1);
    const texts = { before: auditText(before), after: auditText(after) };
    const message = `Curated ${name}: ${changed.join(', ')}`;
    await this.audit.record(
      { actor: caller.person, action: 'curate', kind: 'Package', name, repository, message, ...texts },
      transaction,
    );
    return true;
  }

  /** Curation can put another version on show, whose chart is yet unread. If that fails, the next scan reads it. */
  private async describe(repository: string): Promise<void> {
    const listing = await this.database.catalogPackage.findUnique({
      where: { repository, described: false },
      select: { shownDigest: true },
    });
    if (listing && (await this.factsIfReadable(listing.shownDigest))) {
      await this.database.$transaction((transaction) => relist(transaction, repository));
    }
  }

  private async fromChart(repository: string): Promise<CurationView['fromChart']> {
    return (await this.factsIfReadable(await this.shownDigest(repository)))?.fromChart ?? { tags: [] };
  }

  /** Blocking a version must work while its registry is down. */
  private factsIfReadable(digest: string): Promise<Facts | undefined> {
    return this.contents.facts(digest).catch((error: unknown) => {
      if (error instanceof Problem) return undefined;
      throw error;
    });
  }

  private async shownDigest(repository: string): Promise<string> {
    const listing = await this.database.catalogPackage.findUnique({
      where: { repository },
      select: { shownDigest: true },
    });
    if (!listing) throw Problem.notFound(`The Package ${repository}`);
    return listing.shownDigest;
  }
}

function auditText({ icon, ...rest }: Curation): string {
  const shown = { ...rest, ...(icon ? { icon: `image ${hash('sha256', icon).slice(0, 12)}` } : {}) };
  return Object.keys(shown).length > 0 ? stringify(shown) : '';
}
