import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import * as api from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import { CurrentCaller, Requires } from '../auth/requires.js';
import { ReleaseHistory } from './release-history.js';
import { Releases } from './releases.js';

@Controller('api/releases')
export class ReleasesController {
  constructor(
    private readonly releases: Releases,
    private readonly history: ReleaseHistory,
  ) {}

  @Get()
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.pageOf(api.release) })
  list(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.releaseQuery }) query: api.ReleaseQuery,
  ): Promise<api.Page<api.Release>> {
    return this.releases.list(caller, query);
  }

  @Get(':cluster/:namespace/:name')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.releaseDetail })
  get(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.objectPath }) path: api.ObjectPath,
  ): Promise<api.ReleaseDetail> {
    return this.releases.get(caller, path);
  }

  @Get(':cluster/:namespace/:name/history')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.pageOf(api.releaseRevision) })
  listRevisions(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.objectPath }) path: api.ObjectPath,
    @Query({ schema: api.pageQuery }) query: api.PageQuery,
  ): Promise<api.Page<api.ReleaseRevision>> {
    return this.history.list(caller, path, query);
  }
}
