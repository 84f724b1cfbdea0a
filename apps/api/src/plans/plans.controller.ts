import { Body, Controller, HttpCode, Post } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import * as api from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import { CurrentCaller, Requires } from '../auth/requires.js';
import { Planner, publish } from './planner.js';

@Controller('api/plans')
export class PlansController {
  constructor(private readonly planner: Planner) {}

  @Post()
  @Requires('developer')
  @HttpCode(200)
  @ApiOkResponse({ standardSchema: api.plan })
  async plan(
    @CurrentCaller() caller: Caller,
    @Body({ schema: api.planRequest }) request: api.PlanRequest,
  ): Promise<api.Plan> {
    return publish(await this.planner.plan(caller, request));
  }
}
