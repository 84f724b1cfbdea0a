import { Inject, Injectable, type OnModuleDestroy } from '@nestjs/common';
import { StoreError } from '@slipway/oci';
import { Database, storable, type CatalogSource, type Prisma } from '../../database/database.js';
import { Jobs } from '../../database/jobs.js';
import { LOG, type Log } from '../../log.js';
import { Contents } from '../content/contents.js';
import { Stores } from '../sources/stores.js';
import { Scan } from './scan.js';

const queue = 'catalog-scan';
const defaultScanMinutes = 15;
const leaseMinutes = 2;
/** So that one slow registry does not hold up the others. */
const parallelScans = 3;

const inMinutes = (minutes: number): Date => new Date(Date.now() + minutes * 60_000);

/** Runs scans as background jobs, when they are due and on demand. */
@Injectable()
export class Scanner implements OnModuleDestroy {
  private readonly workers: string[] = [];
  private readonly running = new Map<string, { stop: AbortController; ended: Promise<void> }>();
  private clock?: NodeJS.Timeout;

  constructor(
    private readonly database: Database,
    private readonly jobs: Jobs,
    private readonly stores: Stores,
    private readonly contents: Contents,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** Layout folders are indexed when this resolves. Registries follow in the background. */
  async start(): Promise<void> {
    await this.jobs.createQueue(queue, { name: queue, retryLimit: 0, expireInSeconds: 12 * 3600 });
    for (const source of await this.database.catalogSource.findMany()) {
      if (this.stores.configured(source)?.layout) await this.run(source);
      else await this.request({ id: source.id });
    }
    for (let count = 0; count < parallelScans; count++) {
      const worker = this.jobs.work<{ id: string }>(queue, { pollingIntervalSeconds: 10 }, async (jobs) => {
        for (const { data } of jobs) await this.claim(data.id);
        this.wakeWorkers();
      });
      this.workers.push(await worker);
    }
    this.clock = setInterval(() => void this.requestDue().catch(this.report), 20_000);
  }

  async onModuleDestroy(): Promise<void> {
    clearInterval(this.clock);
    this.workers.length = 0;
    await this.jobs.offWork(queue);
    await Promise.all([...this.running.keys()].map((id) => this.cancel(id)));
  }

  /** Queues a scan of each such source, unless one is running. */
  request(where: Prisma.CatalogSourceWhereInput): Promise<void> {
    return this.enqueue({ ...where, OR: [{ state: { not: 'running' } }, { dueAt: { lte: new Date() } }] });
  }

  requestDue(): Promise<void> {
    return this.enqueue({ dueAt: { lte: new Date() } });
  }

  async cancel(id: string): Promise<void> {
    const scan = this.running.get(id);
    scan?.stop.abort();
    await scan?.ended;
  }

  private async enqueue(where: Prisma.CatalogSourceWhereInput): Promise<void> {
    const data = { state: 'queued', dueAt: inMinutes(leaseMinutes) };
    for (const { id } of await this.database.catalogSource.updateManyAndReturn({ where, data })) {
      await this.jobs.send(queue, { id });
    }
    this.wakeWorkers();
  }

  private wakeWorkers(): void {
    for (const worker of this.workers) this.jobs.notifyWorker(worker);
  }

  /** Of several jobs for one source, on however many replicas, only the first finds it queued. */
  private async claim(id: string): Promise<void> {
    if (this.stores.signal.aborted) return;
    const data = { state: 'running', done: 0, total: 0, dueAt: inMinutes(leaseMinutes) };
    const [source] = await this.database.catalogSource.updateManyAndReturn({ where: { id, state: 'queued' }, data });
    if (source) await this.run(source);
  }

  private async run(source: CatalogSource): Promise<void> {
    const stop = new AbortController();
    const ended = this.scan(source, stop).finally(() => this.running.delete(source.id));
    this.running.set(source.id, { stop, ended });
    await ended;
  }

  private async scan(source: CatalogSource, stop: AbortController): Promise<void> {
    const { id } = source;
    let pulse: NodeJS.Timeout | undefined;
    let errors: string[];
    try {
      const scan = new Scan(source, this.stores.of(source), this.database, this.contents, stop.signal);
      pulse = setInterval(() => {
        const data = { done: scan.done, total: scan.total, dueAt: inMinutes(leaseMinutes) };
        this.database.catalogSource.updateMany({ where: { id, state: 'running' }, data }).catch(this.report);
      }, 500);
      await scan.run();
      errors = [...scan.errors];
    } catch (error) {
      if (!(error instanceof StoreError)) this.report(error);
      errors = [
        error instanceof StoreError ? error.message : "The scan failed unexpectedly; the server's log says why.",
      ];
    } finally {
      clearInterval(pulse);
    }
    const more = errors.length > 3 ? [`… and ${errors.length - 3} more`] : [];
    const error = storable([...errors.slice(0, 3), ...more].join('\n')) || null;
    const outcome = {
      error,
      finishedAt: new Date(),
      dueAt: inMinutes(this.stores.configured(source)?.scanMinutes ?? defaultScanMinutes),
    };
    const interrupted = stop.signal.aborted || this.stores.signal.aborted;
    if (error && !interrupted) this.log.warn({ source: source.address, error }, 'A catalog scan failed');
    const data = { state: 'idle', ...(interrupted ? { dueAt: new Date() } : outcome) };
    await this.database.catalogSource.updateMany({ where: { id }, data });
  }

  private readonly report = (error: unknown): void => this.log.error({ err: error }, 'A catalog scan broke off');
}
