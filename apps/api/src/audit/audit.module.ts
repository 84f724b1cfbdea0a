import { Global, Module } from '@nestjs/common';
import { AuditEntries } from './audit-entries.js';
import { AuditTrail } from './audit-trail.js';
import { AuditController } from './audit.controller.js';

@Global()
@Module({ controllers: [AuditController], providers: [AuditTrail, AuditEntries], exports: [AuditTrail] })
export class AuditModule {}
