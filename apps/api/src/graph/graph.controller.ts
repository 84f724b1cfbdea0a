import { Controller, Get, Param } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import * as api from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import { CurrentCaller, Requires } from '../auth/requires.js';
import { Graphs } from './graphs.js';

@Controller('api/clusters/:cluster/graph')
export class GraphController {
  constructor(private readonly graphs: Graphs) {}

  @Get()
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.graph })
  get(@CurrentCaller() caller: Caller, @Param({ schema: api.clusterPath }) path: api.ClusterPath): Promise<api.Graph> {
    return this.graphs.get(caller, path.cluster);
  }
}
