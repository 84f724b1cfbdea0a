import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import * as api from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import { CurrentCaller, Requires } from '../auth/requires.js';
import { AuditEntries } from './audit-entries.js';

@Controller('api/audit')
export class AuditController {
  constructor(private readonly entries: AuditEntries) {}

  @Get()
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.pageOf(api.auditEntry) })
  list(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.auditQuery }) query: api.AuditQuery,
  ): Promise<api.Page<api.AuditEntry>> {
    return this.entries.list(caller, query);
  }

  @Get(':id')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.auditEntryDetail })
  get(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.auditPath }) path: api.AuditPath,
  ): Promise<api.AuditEntryDetail> {
    return this.entries.get(caller, path.id);
  }
}
