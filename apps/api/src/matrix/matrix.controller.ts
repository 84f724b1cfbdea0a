import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import { type Page, pageOf } from '@slipway/contracts';
import * as api from '@slipway/contracts/matrix';
import type { Caller } from '../auth/caller.js';
import { CurrentCaller, Requires } from '../auth/requires.js';
import { Comparisons } from './comparisons.js';
import { Matrix } from './matrix.js';

@Controller('api/matrix')
export class MatrixController {
  constructor(
    private readonly matrix: Matrix,
    private readonly comparisons: Comparisons,
  ) {}

  @Get()
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: pageOf(api.matrixRow) })
  list(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.matrixQuery }) query: api.MatrixQuery,
  ): Promise<Page<api.MatrixRow>> {
    return this.matrix.list(caller, query);
  }

  @Get(':namespace/:name')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.clusterComparison })
  compare(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.matrixPath }) path: api.MatrixPath,
    @Query({ schema: api.clusterComparisonQuery }) query: api.ClusterComparisonQuery,
  ): Promise<api.ClusterComparison> {
    return this.comparisons.compare(caller, path, query);
  }
}
