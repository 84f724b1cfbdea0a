import { type DynamicModule, Module } from '@nestjs/common';
import { AccessModule } from './access/access.module.js';
import { AuditModule } from './audit/audit.module.js';
import { AuthModule } from './auth/auth.module.js';
import { CatalogModule } from './catalog/catalog.module.js';
import { ChangesModule } from './changes/changes.module.js';
import { ClustersModule } from './clusters/clusters.module.js';
import { Database } from './database/database.js';
import { Jobs } from './database/jobs.js';
import { GraphModule } from './graph/graph.module.js';
import { HealthController } from './health/health.controller.js';
import { LiveModule } from './live/live.module.js';
import { LOG, type Log } from './log.js';
import { MatrixModule } from './matrix/matrix.module.js';
import { OutsideChangesModule } from './outside-changes/outside-changes.module.js';
import { PlansModule } from './plans/plans.module.js';
import { PullRequestsModule } from './pull-requests/pull-requests.module.js';
import { ReleasesModule } from './releases/releases.module.js';
import { Settings } from './settings/settings.js';
import { StatusModule } from './status/status.module.js';

@Module({
  imports: [
    AccessModule,
    AuditModule,
    AuthModule,
    CatalogModule,
    ChangesModule,
    ClustersModule,
    GraphModule,
    LiveModule,
    MatrixModule,
    OutsideChangesModule,
    PlansModule,
    PullRequestsModule,
    ReleasesModule,
    StatusModule,
  ],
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
