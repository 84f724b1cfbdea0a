import { Module } from '@nestjs/common';
import { ClusterIndex } from './cluster-index.js';
import { ClusterViews } from './cluster-views.js';
import { ClustersController } from './clusters.controller.js';
import { Clusters } from './clusters.js';
import { Contexts } from './contexts.js';
import { Feeds } from './feeds.js';
import { GitFeeds } from './git-feeds.js';
import { SeenRevisions } from './seen-revisions.js';

@Module({
  controllers: [ClustersController],
  providers: [ClusterIndex, ClusterViews, Clusters, Contexts, Feeds, GitFeeds, SeenRevisions],
  exports: [ClusterIndex, ClusterViews, Contexts, Feeds, GitFeeds],
})
export class ClustersModule {}
