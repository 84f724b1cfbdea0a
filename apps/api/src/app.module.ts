import { type DynamicModule, Module } from '@nestjs/common';
import { AuditModule } from './audit/audit.module.js';
import { AuthModule } from './auth/auth.module.js';
import { Database } from './database/database.js';
import { Jobs } from './database/jobs.js';
import { HealthController } from './health/health.controller.js';
import { LOG, type Log } from './log.js';
import { Settings } from './settings/settings.js';

@Module({
  imports: [AuditModule, AuthModule],
  controllers: [HealthController],
})
export class AppModule {
  static with(settings: Settings, database: Database, jobs: Jobs, log: Log): DynamicModule {
    const providers = [
      { provide: Settings, useValue: settings },
      { provide: Database, useValue: database },
      { provide: Jobs, useValue: jobs },
      { provide: LOG, useValue: log },
    ];
    return { module: AppModule, global: true, providers, exports: providers };
  }
}
