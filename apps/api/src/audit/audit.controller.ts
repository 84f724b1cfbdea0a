import { Controller, Get, Param, Query, type StreamableFile } from '@nestjs/common';
import { ApiOkResponse, ApiProduces } from '@nestjs/swagger';
import * as api from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import { CurrentCaller, Requires } from '../auth/requires.js';
import { AuditEntries } from './audit-entries.js';
import { exported } from './export.js';
import { PastReleases } from './past-releases.js';

const entryColumns = Object.keys(api.auditEntryDetail.omit({ diff: true, justBefore: true }).shape).flatMap((key) =>
  key === 'actor' ? ['actor.id', 'actor.name'] : key,
);
const releaseColumns = Object.keys(api.pastReleaseDetail.shape);

@Controller('api/audit')
export class AuditController {
  constructor(
    private readonly entries: AuditEntries,
    private readonly past: PastReleases,
  ) {}

  @Get()
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.pageOf(api.auditEntry) })
  list(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.auditQuery }) query: api.AuditQuery,
  ): Promise<api.Page<api.AuditEntry>> {
    return this.entries.list(caller, query);
  }

  @Get('export')
  @Requires('viewer')
  @ApiProduces('text/csv', 'application/json')
  export(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.auditExportQuery }) { format, ...filters }: api.AuditExportQuery,
  ): Promise<StreamableFile> {
    return exported({
      name: 'audit',
      format,
      columns: entryColumns,
      read: (page) => this.entries.listInFull(caller, { ...filters, ...page }),
    });
  }

  @Get('releases')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.pageOf(api.pastRelease) })
  releases(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.pastQuery }) query: api.PastQuery,
  ): Promise<api.Page<api.PastRelease>> {
    return this.past.list(caller, query);
  }

  @Get('releases/export')
  @Requires('viewer')
  @ApiProduces('text/csv', 'application/json')
  exportReleases(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.pastExportQuery }) { format, ...filters }: api.PastExportQuery,
  ): Promise<StreamableFile> {
    return exported({
      name: `releases-${filters.at.replaceAll(':', '')}`,
      format,
      columns: releaseColumns,
      read: (page) => this.past.listInFull(caller, { ...filters, ...page }),
    });
  }

  @Get('releases/:id')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.pastReleaseDetail.pick({ manifest: true }) })
  manifest(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.auditPath }) path: api.AuditPath,
  ): Promise<Pick<api.PastReleaseDetail, 'manifest'>> {
    return this.past.manifest(caller, path.id);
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
