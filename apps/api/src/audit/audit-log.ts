import { Inject, Injectable, type OnApplicationBootstrap, type OnApplicationShutdown } from '@nestjs/common';
import { coalesce } from '../clusters/coalesce.js';
import { Database, type Transaction } from '../database/database.js';
import { LOG, type Log } from '../log.js';

const interval = 1000;
const batchSize = 500;

/** Writes each entry to the log once it is committed. A crash can repeat a line, but cannot lose one. */
@Injectable()
export class AuditLog implements OnApplicationBootstrap, OnApplicationShutdown {
  private clock?: NodeJS.Timeout;

  constructor(
    private readonly database: Database,
    @Inject(LOG) private readonly log: Log,
  ) {}

  async afterCommit(entries: { id: bigint }[], transaction: Transaction): Promise<void> {
    await transaction.unloggedEntry.createMany({ data: entries });
  }

  onApplicationBootstrap(): void {
    this.clock = setInterval(() => void this.flush(), interval).unref();
  }

  async onApplicationShutdown(): Promise<void> {
    clearInterval(this.clock);
    await this.flush();
  }

  private readonly flush = coalesce(async () => {
    try {
      let more = (await this.database.unloggedEntry.findFirst()) !== null;
      while (more) more = await this.database.$transaction((transaction) => this.writeBatch(transaction));
    } catch (error) {
      this.log.warn({ err: error }, 'Audit entries are waiting to be logged');
    }
  });

  private async writeBatch(transaction: Transaction): Promise<boolean> {
    const taken = await transaction.$queryRaw<{ id: bigint }[]>`
      DELETE FROM "UnloggedEntry"
      WHERE id IN (SELECT id FROM "UnloggedEntry" ORDER BY id LIMIT ${batchSize} FOR UPDATE SKIP LOCKED)
      RETURNING id`;
    const entries = await transaction.auditEntry.findMany({
      where: { id: { in: taken.map(({ id }) => id) } },
      omit: { key: true, before: true, after: true },
      orderBy: { id: 'asc' },
    });
    for (const entry of entries) this.log.info({ audit: { ...entry, id: String(entry.id) } }, 'audit');
    return taken.length === batchSize;
  }
}
