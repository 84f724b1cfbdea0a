import { Module } from '@nestjs/common';
import { ClustersModule } from '../clusters/clusters.module.js';
import { PlansModule } from '../plans/plans.module.js';
import { CommitFollower } from './commit-follower.js';
import { Followers } from './followers.js';
import { OwnCommits } from './own-commits.js';
import { SightingFollower } from './sighting-follower.js';
import { Timeline } from './timeline.js';

@Module({
  imports: [ClustersModule, PlansModule],
  providers: [CommitFollower, Followers, OwnCommits, SightingFollower, Timeline],
})
export class OutsideChangesModule {}
