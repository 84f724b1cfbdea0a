import { Controller, Get, Header, Query, Res, StreamableFile } from '@nestjs/common';
import { ApiOkResponse, ApiProduces } from '@nestjs/swagger';
import * as api from '@slipway/contracts';
import type { FastifyReply } from 'fastify';
import type { Caller } from '../auth/caller.js';
import { CurrentCaller, Requires } from '../auth/requires.js';
import { Catalog } from './catalog.js';
import { Versions } from './versions.js';

/** The address holds a hash of the content. */
const forever = 'private, max-age=31536000, immutable';

@Controller('api')
export class PackagesController {
  constructor(
    private readonly catalog: Catalog,
    private readonly versions: Versions,
  ) {}

  @Get('packages')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.packagePageSchema })
  list(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.packagesQuery }) query: api.PackagesQuery,
  ): Promise<api.Page<api.PackageSummary>> {
    return this.catalog.list(caller, query);
  }

  @Get('packages/categories')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.categoriesSchema })
  categories(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.pageQuery }) query: api.PageQuery,
  ): Promise<api.Categories> {
    return this.catalog.categories(caller, query);
  }

  @Get('package')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.packageDetailSchema })
  get(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.packageQuery }) query: api.PackageQuery,
  ): Promise<api.PackageDetail> {
    return this.catalog.get(caller, query.repository);
  }

  @Get('package/icon')
  @Requires('viewer')
  @ApiProduces('image/*')
  // An SVG that is opened by itself must neither run scripts nor load anything.
  @Header('content-security-policy', "default-src 'none'; style-src 'unsafe-inline'; img-src data:; sandbox")
  async icon(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.packageQuery }) query: api.PackageQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const { type, bytes } = await this.catalog.icon(caller, query.repository);
    void reply.header('cache-control', forever);
    return new StreamableFile(bytes, { type });
  }

  @Get('package/releases')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.usagePageSchema })
  releases(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.versionsQuery }) query: api.VersionsQuery,
  ): Promise<api.Page<api.Usage>> {
    return this.catalog.releases(caller, query);
  }

  @Get('package/versions')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.versionPageSchema })
  listVersions(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.versionsQuery }) query: api.VersionsQuery,
  ): Promise<api.Page<api.VersionSummary>> {
    return this.versions.list(caller, query);
  }

  @Get('package/version')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.versionDetailSchema })
  version(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.versionQuery }) query: api.VersionQuery,
  ): Promise<api.VersionDetail> {
    return this.versions.get(caller, query);
  }

  @Get('package/content')
  @Requires('viewer')
  @ApiProduces('application/gzip')
  async content(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.contentQuery }) query: api.ContentQuery,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<StreamableFile> {
    const layer = await this.versions.content(caller, query);
    void reply.header('cache-control', forever);
    return new StreamableFile(layer, { type: 'application/gzip' });
  }

  @Get('package/reference')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.referenceSchema })
  reference(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.versionQuery }) query: api.VersionQuery,
  ): Promise<api.Reference> {
    return this.versions.reference(caller, query);
  }

  @Get('package/comparison')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.comparisonSchema })
  compare(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.comparisonQuery }) query: api.ComparisonQuery,
  ): Promise<api.Comparison> {
    return this.versions.compare(caller, query);
  }
}
