import { Global, Module } from '@nestjs/common';
import { ClustersModule } from '../clusters/clusters.module.js';
import { PlansModule } from '../plans/plans.module.js';
import { AuditEntries } from './audit-entries.js';
import { AuditLog } from './audit-log.js';
import { AuditTrail } from './audit-trail.js';
import { AuditController } from './audit.controller.js';
import { PastReleases } from './past-releases.js';

@Global()
@Module({
  imports: [ClustersModule, PlansModule],
  controllers: [AuditController],
  providers: [AuditEntries, AuditLog, AuditTrail, PastReleases],
  exports: [AuditTrail],
})
export class AuditModule {}
