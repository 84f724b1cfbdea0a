import { Controller, Get, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import * as api from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import { CurrentCaller, Requires } from '../auth/requires.js';
import { Releases } from './releases.js';

@Controller('api/fleet')
export class FleetController {
  constructor(private readonly releases: Releases) {}

  @Get()
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.fleetCounts })
  count(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.releaseFilters }) filters: api.ReleaseFilters,
  ): Promise<api.FleetCounts> {
    return this.releases.count(caller, filters);
  }
}
