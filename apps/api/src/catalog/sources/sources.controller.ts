import { Body, Controller, Delete, Get, HttpCode, Param, Patch, Post, Query } from '@nestjs/common';
import { ApiAcceptedResponse, ApiCreatedResponse, ApiOkResponse } from '@nestjs/swagger';
import * as api from '@slipway/contracts';
import type { Caller } from '../../auth/caller.js';
import { CurrentCaller, Requires } from '../../auth/requires.js';
import { Sources } from './sources.js';

@Controller('api/catalog/sources')
export class SourcesController {
  constructor(private readonly sources: Sources) {}

  @Get()
  @Requires('curator')
  @ApiOkResponse({ standardSchema: api.sourcePageSchema })
  list(@Query({ schema: api.pageQuery }) query: api.PageQuery): Promise<api.Page<api.Source>> {
    return this.sources.list(query);
  }

  @Post()
  @Requires('curator')
  @ApiCreatedResponse({ standardSchema: api.sourceSchema })
  add(
    @CurrentCaller() caller: Caller,
    @Body({ schema: api.newSourceSchema }) body: api.NewSource,
  ): Promise<api.Source> {
    return this.sources.add(caller, body);
  }

  @Post('test')
  @HttpCode(200)
  @Requires('curator')
  @ApiOkResponse({ standardSchema: api.connectionTestSchema })
  test(@Body({ schema: api.newSourceSchema }) body: api.NewSource): Promise<api.ConnectionTest> {
    return this.sources.test(body);
  }

  @Patch(':id')
  @Requires('curator')
  @ApiOkResponse({ standardSchema: api.sourceSchema })
  change(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.sourcePath }) path: api.SourcePath,
    @Body({ schema: api.sourceChangeSchema }) body: api.SourceChange,
  ): Promise<api.Source> {
    return this.sources.setReview(caller, path.id, body.review);
  }

  @Delete(':id')
  @HttpCode(204)
  @Requires('curator')
  remove(@CurrentCaller() caller: Caller, @Param({ schema: api.sourcePath }) path: api.SourcePath): Promise<void> {
    return this.sources.remove(caller, path.id);
  }

  @Post(':id/scan')
  @HttpCode(202)
  @Requires('curator')
  @ApiAcceptedResponse({ standardSchema: api.sourceSchema })
  scan(@Param({ schema: api.sourcePath }) path: api.SourcePath): Promise<api.Source> {
    return this.sources.scan(path.id);
  }
}
