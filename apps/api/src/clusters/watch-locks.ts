import { Inject, Injectable, type OnApplicationShutdown } from '@nestjs/common';
import pg from 'pg';
import { Database } from '../database/database.js';
import { LOG, type Log } from '../log.js';

interface Session {
  client: pg.Client;
  lost: AbortSignal;
}

// A replica notices a silent connection within 15 s, well before PostgreSQL hands its locks to another at 30 s.
const [heartbeatInterval, answerTimeout, idleTimeout] = [5000, 10_000, 30_000];

/**
 * Lets one replica at a time watch each cluster, since two would write its states out of order. The locks belong to one
 * database session of their own, so they pass on when this process dies or its connection breaks.
 */
@Injectable()
export class WatchLocks implements OnApplicationShutdown {
  private session?: Promise<Session>;

  constructor(
    private readonly database: Database,
    @Inject(LOG) private readonly log: Log,
  ) {}

  /** Undefined while another replica has the cluster. Otherwise a signal that says when the lock is lost. */
  async take(cluster: string): Promise<AbortSignal | undefined> {
    const { sharedUrl } = this.database;
    if (!sharedUrl) return new AbortController().signal;
    try {
      const { client, lost } = await (this.session ??= this.open(sharedUrl));
      const query = 'SELECT pg_try_advisory_lock(hashtextextended($1, 0)) AS taken';
      const { rows } = await client.query<{ taken: boolean }>(query, [`watch/${cluster}`]);
      return rows[0]?.taken ? lost : undefined;
    } catch (error) {
      this.log.warn({ err: error, cluster }, 'Asking for the lock on a cluster failed');
      return undefined;
    }
  }

  async onApplicationShutdown(): Promise<void> {
    await this.session?.then(({ client }) => client.end()).catch(() => {});
  }

  private async open(connectionString: string): Promise<Session> {
    const client = new pg.Client({
      connectionString,
      connectionTimeoutMillis: answerTimeout,
      query_timeout: answerTimeout,
    });
    const losing = new AbortController();
    const lose = (): void => losing.abort();
    const heartbeat = setInterval(() => void client.query('SELECT 1').catch(lose), heartbeatInterval);
    losing.signal.addEventListener('abort', () => {
      clearInterval(heartbeat);
      this.session = undefined;
      client.end().catch(() => {});
    });
    client.on('error', lose).on('end', lose);
    try {
      await client.connect();
      await client.query(`SET idle_session_timeout = ${idleTimeout}`);
    } catch (error) {
      lose();
      throw error;
    }
    return { client, lost: losing.signal };
  }
}
