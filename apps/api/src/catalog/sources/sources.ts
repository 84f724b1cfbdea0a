import { Injectable, type OnApplicationBootstrap } from '@nestjs/common';
import { partsOf } from '@slipway/artifact';
import type { ConnectionTest, NewSource, Page, PageQuery, Source } from '@slipway/contracts';
import { hostOf, StoreError } from '@slipway/oci';
import { AuditTrail } from '../../audit/audit-trail.js';
import type { Caller } from '../../auth/caller.js';
import { Database, type CatalogSource, type Transaction } from '../../database/database.js';
import { pageFrom } from '../../http/paging.js';
import { Problem } from '../../http/problem.js';
import { Settings } from '../../settings/settings.js';
import { isVersionTag } from '../index/scan.js';
import { Scanner } from '../index/scanner.js';
import { oldestFirst } from '../index/version-order.js';
import { ownerOf } from './coverage.js';
import { Stores } from './stores.js';

const testTimeoutMs = 20_000;

@Injectable()
export class Sources implements OnApplicationBootstrap {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly stores: Stores,
    private readonly scanner: Scanner,
    private readonly audit: AuditTrail,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    const kept: string[] = [];
    for (const { repository, prefix = '', review } of this.settings.file.catalog) {
      const place = repository ? { kind: 'repository', address: repository } : { kind: 'prefix', address: prefix };
      const { id } = await this.database.catalogSource.upsert({
        where: { kind_address: place },
        create: { ...place, origin: 'config', review: review ?? false },
        update: { origin: 'config', review },
      });
      kept.push(id);
    }
    await this.database.catalogSource.deleteMany({ where: { origin: 'config', id: { notIn: kept } } });
    await this.forgetUnlisted();
    // No scan of this server is under way yet, so no artifact is waiting for its tag.
    await this.database.$executeRaw`
      DELETE FROM "CatalogArtifact" artifact
      WHERE NOT EXISTS (SELECT FROM "CatalogVersion" WHERE digest = artifact.digest)
        AND NOT EXISTS (SELECT FROM "CatalogSource" WHERE state = 'running')`;
    await this.scanner.start();
  }

  async list(query: PageQuery): Promise<Page<Source>> {
    return pageFrom(await this.all(), query, ({ id }) => id);
  }

  async add(caller: Caller, source: NewSource): Promise<Source> {
    checkPlace(source);
    const { id } = await this.database.$transaction(async (transaction) => {
      const data = { ...source, origin: 'browser' };
      const [row] = await transaction.catalogSource.createManyAndReturn({ data, skipDuplicates: true });
      if (!row) throw new Problem(409, `${source.address} is a source already.`);
      await this.record(transaction, caller, 'add-source', row, `Added the ${row.kind} ${row.address} to the catalog`);
      return row;
    });
    await this.scanner.request({ id });
    return this.get(id);
  }

  async setReview(caller: Caller, id: string, review: boolean): Promise<Source> {
    const source = await this.get(id);
    await this.database.$transaction((transaction) => this.changeReview(transaction, caller, source, review));
    return this.get(id);
  }

  /** Returns whether anything changed. */
  async changeReview(
    transaction: Transaction,
    caller: Caller,
    source: Pick<CatalogSource, 'id' | 'kind' | 'address' | 'review'>,
    review: boolean,
  ): Promise<boolean> {
    if (source.review === review) return false;
    if (this.stores.configured(source)?.review !== undefined) {
      throw new Problem(409, `Review of ${source.address} is set in slipway.yaml; change it there.`);
    }
    await transaction.catalogSource.update({ where: { id: source.id }, data: { review } });
    const message = `New Packages and versions of ${source.address} ${review ? 'wait for review' : 'are published at once'}`;
    await this.record(transaction, caller, 'curate', source, message);
    return true;
  }

  async remove(caller: Caller, id: string): Promise<void> {
    const source = await this.get(id);
    if (source.origin === 'config')
      throw new Problem(409, `${source.address} comes from slipway.yaml; remove it there.`);
    await this.database.$transaction(async (transaction) => {
      await transaction.catalogSource.deleteMany({ where: { id } });
      await this.record(
        transaction,
        caller,
        'remove-source',
        source,
        `Removed the ${source.kind} ${source.address} from the catalog`,
      );
    });
    await this.scanner.cancel(id);
    await this.forgetUnlisted();
  }

  async scan(id: string): Promise<Source> {
    await this.scanner.request({ id });
    return this.get(id);
  }

  async test(source: NewSource): Promise<ConnectionTest> {
    checkPlace(source);
    const { kind, address } = source;
    const signal = AbortSignal.timeout(testTimeoutMs);
    try {
      const registry = this.stores.connect(hostOf(address), signal);
      if (kind === 'prefix') {
        const { length } = await registry.listRepositories(address);
        return { ok: length > 0, message: `Repositories that the registry lists below ${address}: ${length}.` };
      }
      const tags = oldestFirst((await registry.listTags(address)).filter(isVersionTag));
      const newest = tags.at(-1);
      if (newest === undefined) return { ok: false, message: `${address} has no tags.` };
      partsOf(await registry.manifest(address, newest));
      return { ok: true, message: `Tags found: ${tags.length}. The newest, ${newest}, is a KuboCD Package.` };
    } catch (error) {
      if (signal.aborted) return { ok: false, message: `${hostOf(address)} gave no answer within 20 seconds.` };
      if (error instanceof StoreError) return { ok: false, message: error.message };
      throw error;
    }
  }

  private async get(id: string): Promise<Source> {
    const source = (await this.all()).find((each) => each.id === id);
    if (!source) throw Problem.notFound(`The source ${id}`);
    return source;
  }

  private async all(): Promise<Source[]> {
    const rows = await this.database.catalogSource.findMany({ orderBy: [{ address: 'asc' }, { kind: 'asc' }] });
    const packages = await this.database.catalogPackage.findMany({
      where: { versionCount: { gt: 0 } },
      select: { repository: true },
    });
    const owners = packages.map(({ repository }) => ownerOf(repository, rows));
    return rows.map((row) => {
      const { id, kind, address, origin, review, state, done, total, error, finishedAt } = row;
      const configured = this.stores.configured(row);
      return {
        id,
        kind,
        address,
        origin,
        review,
        isLayout: configured?.layout !== undefined,
        reviewIsConfigured: configured?.review !== undefined,
        packageCount: owners.filter((owner) => owner === row).length,
        scan: { state, done, total, error, finishedAt: finishedAt?.toISOString() ?? null },
      } as Source;
    });
  }

  private async forgetUnlisted(): Promise<void> {
    const sources = await this.database.catalogSource.findMany();
    const indexed = await this.database.catalogVersion.groupBy({ by: ['repository'] });
    const unlisted = indexed.map(({ repository }) => repository).filter((repository) => !ownerOf(repository, sources));
    const where = { repository: { in: unlisted } };
    await this.database.$transaction([
      this.database.catalogPackage.deleteMany({ where }),
      this.database.catalogVersion.deleteMany({ where }),
    ]);
  }

  private record(
    transaction: Transaction,
    caller: Caller,
    action: string,
    { address }: { address: string },
    message: string,
  ): Promise<void> {
    return this.audit.record({ actor: caller.person, action, kind: 'Source', name: address, message }, transaction);
  }
}

function checkPlace({ kind, address }: NewSource): void {
  if (kind === 'repository' && !address.includes('/')) {
    throw new Problem(400, 'address: a repository has a path after its host; for a whole registry, add a prefix');
  }
}
