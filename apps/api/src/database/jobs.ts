import type pg from 'pg';
import PgBoss from 'pg-boss';
import type { Log } from '../log.js';

/** Background work that survives a restart and that one replica does for all: pg-boss, on the shared pool. */
export class Jobs extends PgBoss {
  constructor(pool: pg.Pool, log: Log) {
    super({ db: { executeSql: (text: string, values: unknown[]) => pool.query(text, values) } });
    this.on('error', (error) => log.error({ err: error }, 'The job queue failed'));
  }
}
