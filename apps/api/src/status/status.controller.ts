import { Controller, Get, HttpCode, Param, Post, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import * as api from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import { CurrentCaller, Requires } from '../auth/requires.js';
import { ChangeRollouts } from './change-rollouts.js';
import { Drifts } from './drifts.js';
import { Reconciler } from './reconciler.js';
import { Statuses } from './statuses.js';
import { Workloads } from './workloads.js';

const release = 'releases/:cluster/:namespace/:name';

@Controller('api')
export class StatusController {
  constructor(
    private readonly statuses: Statuses,
    private readonly workloads: Workloads,
    private readonly drifts: Drifts,
    private readonly reconciler: Reconciler,
    private readonly rollouts: ChangeRollouts,
  ) {}

  @Get(`${release}/status`)
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.releaseStatus })
  status(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.objectPath }) path: api.ObjectPath,
  ): Promise<api.ReleaseStatus> {
    return this.statuses.get(caller, path);
  }

  @Get(`${release}/workloads`)
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.workloads })
  unready(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.objectPath }) path: api.ObjectPath,
  ): Promise<api.Workloads> {
    return this.workloads.get(caller, path);
  }

  @Get(`${release}/drift`)
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.driftDetail })
  drift(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.objectPath }) path: api.ObjectPath,
  ): Promise<api.DriftDetail> {
    return this.drifts.get(caller, path);
  }

  @Post(`${release}/reconcile`)
  @HttpCode(200)
  @Requires('developer')
  @ApiOkResponse({ standardSchema: api.reconciled })
  reconcile(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.objectPath }) path: api.ObjectPath,
  ): Promise<api.Reconciled> {
    return this.reconciler.reconcile(caller, path);
  }

  @Get('changes/:id/rollouts')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.pageOf(api.changeRollout) })
  listRollouts(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.changePath }) path: api.ChangePath,
    @Query({ schema: api.pageQuery }) query: api.PageQuery,
  ): Promise<api.Page<api.ChangeRollout>> {
    return this.rollouts.list(caller, path.id, query);
  }
}
