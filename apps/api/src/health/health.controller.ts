import { Controller, Get } from '@nestjs/common';
import { Requires } from '../auth/requires.js';
import { Database } from '../database/database.js';
import { Problem } from '../http/problem.js';

@Controller()
export class HealthController {
  constructor(private readonly database: Database) {}

  @Get('healthz')
  @Requires('public')
  alive(): { status: string } {
    return { status: 'ok' };
  }

  /** Only the database counts: a dead registry, Git host or cluster must not take the portal down. */
  @Get('readyz')
  @Requires('public')
  async ready(): Promise<{ status: string }> {
    await this.database.$queryRaw`SELECT 1`.catch(() => {
      throw new Problem(503, 'The database does not answer.');
    });
    return { status: 'ok' };
  }
}
