import { randomUUID } from 'node:crypto';
import type { AuditCursor, Database, Transaction } from '../database/database.js';
import type { ClusterEntry } from '../settings/schema.js';

const leaseTime = 20_000;
const leaseEnd = (): Date => new Date(Date.now() + leaseTime);

/** The sole right, among all replicas, to record one cluster's outside changes. */
export class Turn {
  /** Does nothing while another follower has the turn. */
  static async take(
    database: Database,
    cluster: ClusterEntry,
    signal: AbortSignal,
    work: (turn: Turn) => Promise<void>,
  ): Promise<void> {
    signal.throwIfAborted();
    const holder = randomUUID();
    const [cursor] = await database.auditCursor.updateManyAndReturn({
      where: { cluster: cluster.name, OR: [{ holder: null }, { heldUntil: { lte: new Date() } }] },
      data: { holder, heldUntil: leaseEnd() },
    });
    if (!cursor) return;
    const turn = new Turn(database, cluster, signal, cursor);
    // If a renewal fails, so does the next write.
    const pulse = setInterval(() => void turn.move({}).catch(() => {}), leaseTime / 4);
    try {
      await work(turn);
    } finally {
      clearInterval(pulse);
      await database.auditCursor.updateMany({ where: { cluster: cluster.name, holder }, data: { holder: null } });
    }
  }

  private constructor(
    private readonly database: Database,
    readonly cluster: ClusterEntry,
    readonly signal: AbortSignal,
    readonly cursor: AuditCursor,
  ) {}

  /** A transaction that fails if the turn has passed to another follower meanwhile. */
  async write(work: (transaction: Transaction) => Promise<unknown>): Promise<void> {
    this.signal.throwIfAborted();
    const { cluster, holder } = this.cursor;
    await this.database.$transaction(async (transaction) => {
      const renewal = { where: { cluster, holder }, data: { heldUntil: leaseEnd() } };
      if ((await transaction.auditCursor.updateMany(renewal)).count === 0)
        throw new Error(`Another server now follows ${cluster}`);
      await work(transaction);
    });
  }

  async move(data: Partial<AuditCursor>): Promise<void> {
    const where = { cluster: this.cluster.name };
    await this.write((transaction) => transaction.auditCursor.updateMany({ where, data }));
    Object.assign(this.cursor, data);
  }
}
