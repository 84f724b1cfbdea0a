import { Body, Controller, Get, HttpCode, Post, Put, Query, StreamableFile } from '@nestjs/common';
import { ApiOkResponse, ApiProduces } from '@nestjs/swagger';
import * as api from '@slipway/contracts';
import type { Caller } from '../../auth/caller.js';
import { CurrentCaller, Requires } from '../../auth/requires.js';
import { Attentions } from '../attentions.js';
import { Curations } from './curations.js';

@Controller('api')
export class CurationController {
  constructor(
    private readonly curations: Curations,
    private readonly attentions: Attentions,
  ) {}

  @Get('package/curation')
  @Requires('curator')
  @ApiOkResponse({ standardSchema: api.curationViewSchema })
  get(@Query({ schema: api.packageQuery }) query: api.PackageQuery): Promise<api.CurationView> {
    return this.curations.get(query.repository);
  }

  @Put('package/curation')
  @Requires('curator')
  @ApiOkResponse({ standardSchema: api.curationViewSchema })
  save(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.packageQuery }) query: api.PackageQuery,
    @Body({ schema: api.saveCurationSchema }) body: api.SaveCuration,
  ): Promise<api.CurationView> {
    return this.curations.save(caller, query.repository, body);
  }

  @Post('package/chart-icon')
  @HttpCode(200)
  @Requires('curator')
  @ApiOkResponse({ standardSchema: api.chartIconSchema })
  chartIcon(@Query({ schema: api.packageQuery }) query: api.PackageQuery): Promise<{ icon: string }> {
    return this.curations.chartIcon(query.repository);
  }

  @Get('catalog/curation')
  @Requires('curator')
  @ApiProduces('application/yaml')
  async export(): Promise<StreamableFile> {
    const disposition = 'attachment; filename="curation.yaml"';
    return new StreamableFile(Buffer.from(await this.curations.export()), { type: 'application/yaml', disposition });
  }

  @Post('catalog/curation')
  @HttpCode(200)
  @Requires('curator')
  @ApiOkResponse({ standardSchema: api.importResultSchema })
  import(
    @CurrentCaller() caller: Caller,
    @Body({ schema: api.curationTextSchema }) body: api.CurationText,
  ): Promise<api.ImportResult> {
    return this.curations.import(caller, body.yaml);
  }

  @Get('catalog/attention')
  @Requires('curator')
  @ApiOkResponse({ standardSchema: api.attentionPageSchema })
  attention(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.pageQuery }) query: api.PageQuery,
  ): Promise<api.Page<api.Attention>> {
    return this.attentions.list(caller, query);
  }

  @Post('catalog/accepted-moves')
  @HttpCode(204)
  @Requires('curator')
  acceptMove(
    @CurrentCaller() caller: Caller,
    @Body({ schema: api.acceptedMoveSchema }) body: api.AcceptedMove,
  ): Promise<void> {
    return this.attentions.acceptMove(caller, body);
  }
}
