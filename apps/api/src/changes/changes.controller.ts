import { Body, Controller, Get, Headers, Param, Post } from '@nestjs/common';
import { ApiCreatedResponse, ApiDefaultResponse, ApiHeader, ApiOkResponse } from '@nestjs/swagger';
import * as api from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import { CurrentCaller, Requires } from '../auth/requires.js';
import { Problem } from '../http/problem.js';
import { Changes } from './changes.js';

@Controller('api/changes')
export class ChangesController {
  constructor(private readonly changes: Changes) {}

  // A viewer's attempt gets as far as the service, which refuses it and records that.
  @Post()
  @Requires('viewer')
  @ApiHeader({
    name: 'idempotency-key',
    required: false,
    description: 'A retry with the same key makes no second Change',
  })
  @ApiCreatedResponse({ standardSchema: api.change })
  @ApiDefaultResponse({ standardSchema: api.problem, description: '403, 409, 422 or 502, judged in this order' })
  submit(
    @CurrentCaller() caller: Caller,
    @Body({ schema: api.changeRequest }) request: api.ChangeRequest,
    @Headers('idempotency-key') key?: string,
  ): Promise<api.Change> {
    if (key && key.length > 255) throw new Problem(400, 'Idempotency-Key: use at most 255 characters');
    return this.changes.submit(caller, request, key || undefined);
  }

  @Get(':id')
  @Requires('developer')
  @ApiOkResponse({ standardSchema: api.change })
  get(@CurrentCaller() caller: Caller, @Param({ schema: api.changePath }) path: api.ChangePath): Promise<api.Change> {
    return this.changes.get(caller, path.id);
  }
}
