import { Module } from '@nestjs/common';
import { FluxIndex } from '../flux/flux-index.js';
import { ClusterIndex } from './cluster-index.js';
import { ClusterViews } from './cluster-views.js';
import { ClustersController } from './clusters.controller.js';
import { Clusters } from './clusters.js';
import { Contexts } from './contexts.js';
import { Feeds } from './feeds.js';
import { GitFeeds } from './git-feeds.js';
import { SeenRevisions } from './seen-revisions.js';
import { Sightings } from './sightings.js';
import { WatchLocks } from './watch-locks.js';

@Module({
  controllers: [ClustersController],
  providers: [
    ClusterIndex,
    ClusterViews,
    Clusters,
    Contexts,
    Feeds,
    FluxIndex,
    GitFeeds,
    SeenRevisions,
    Sightings,
    WatchLocks,
  ],
  exports: [ClusterIndex, ClusterViews, Contexts, Feeds, GitFeeds, Sightings],
})
export class ClustersModule {}
