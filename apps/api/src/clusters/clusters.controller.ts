import { Controller, Get, Param, Query } from '@nestjs/common';
import { ApiOkResponse } from '@nestjs/swagger';
import * as api from '@slipway/contracts';
import type { Caller } from '../auth/caller.js';
import { CurrentCaller, Requires } from '../auth/requires.js';
import { Clusters } from './clusters.js';
import { Contexts } from './contexts.js';

@Controller('api/clusters')
export class ClustersController {
  constructor(
    private readonly clusters: Clusters,
    private readonly contexts: Contexts,
  ) {}

  @Get()
  @Requires('signed-in')
  @ApiOkResponse({ standardSchema: api.pageOf(api.cluster) })
  list(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.clusterQuery }) query: api.ClusterQuery,
  ): Promise<api.Page<api.Cluster>> {
    return this.clusters.list(caller, query);
  }

  @Get(':cluster')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.cluster })
  get(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.clusterPath }) path: api.ClusterPath,
  ): Promise<api.Cluster> {
    return this.clusters.get(caller, path.cluster);
  }

  @Get(':cluster/preview-inputs')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.previewInputs })
  previewInputs(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.clusterPath }) path: api.ClusterPath,
  ): Promise<api.PreviewInputs> {
    return this.contexts.previewInputs(caller, path.cluster);
  }

  @Get(':cluster/contexts')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.pageOf(api.context) })
  listContexts(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.clusterPath }) path: api.ClusterPath,
    @Query({ schema: api.pageQuery }) query: api.PageQuery,
  ): Promise<api.Page<api.Context>> {
    return this.contexts.list(caller, path.cluster, query);
  }

  @Get(':cluster/contexts/:namespace/:name')
  @Requires('viewer')
  @ApiOkResponse({ standardSchema: api.contextDetail })
  getContext(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.objectPath }) path: api.ObjectPath,
  ): Promise<api.ContextDetail> {
    return this.contexts.get(caller, path);
  }

  @Get(':cluster/namespaces/:namespace/secrets')
  @Requires('developer')
  @ApiOkResponse({ standardSchema: api.secretNames })
  secretNames(
    @CurrentCaller() caller: Caller,
    @Param({ schema: api.namespacePath }) path: api.NamespacePath,
  ): Promise<api.SecretNames> {
    return this.clusters.secretNames(caller, path);
  }
}
