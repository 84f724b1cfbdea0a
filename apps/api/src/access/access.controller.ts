import { Controller, Get, Param, Query, StreamableFile } from '@nestjs/common';
import { ApiOkResponse, ApiProduces } from '@nestjs/swagger';
import * as api from '@slipway/contracts';
import { stringify } from 'csv-stringify';
import type { Caller } from '../auth/caller.js';
import { CurrentCaller, Requires } from '../auth/requires.js';
import { pageFrom } from '../http/paging.js';
import { ClusterAccess } from './cluster-access.js';

@Controller('api/clusters/:cluster')
export class AccessController {
  constructor(private readonly access: ClusterAccess) {}

  @Get('access')
  @Requires('platform')
  @ApiOkResponse({ standardSchema: api.pageOf(api.clusterAccess) })
  async list(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.clusterPath }) path: api.ClusterPath,
    @Query({ schema: api.pageQuery }) query: api.PageQuery,
  ): Promise<api.Page<api.ClusterAccess>> {
    const all = await this.access.of(caller, path.cluster);
    return pageFrom(all, query, (row) => String(all.indexOf(row)));
  }

  @Get('access.csv')
  @Requires('platform')
  @ApiProduces('text/csv')
  async export(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.clusterPath }) path: api.ClusterPath,
  ): Promise<StreamableFile> {
    const rows = await this.access.of(caller, path.cluster);
    const csv = stringify(
      rows.map((row) => ({ ...row, namespaces: row.namespaces.join('; '), people: row.people.join('; ') })),
      {
        header: true,
        columns: ['kind', 'subject', 'role', 'namespaces', 'people'],
        escape_formulas: true,
        bom: true,
      },
    );
    return new StreamableFile(csv, {
      type: 'text/csv; charset=utf-8',
      disposition: `attachment; filename="${path.cluster}-access.csv"`,
    });
  }
}
