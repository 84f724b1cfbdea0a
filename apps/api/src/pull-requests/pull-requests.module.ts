import { Module } from '@nestjs/common';
import { ChangesModule } from '../changes/changes.module.js';
import { ClustersModule } from '../clusters/clusters.module.js';
import { PlansModule } from '../plans/plans.module.js';
import { Follower } from './follower.js';
import { Hosts } from './hosts.js';
import { PullRequestRecords } from './pull-request-records.js';
import { PullRequestRoute } from './pull-request-route.js';
import { PullRequestsController } from './pull-requests.controller.js';
import { PullRequests } from './pull-requests.js';

@Module({
  imports: [ChangesModule, ClustersModule, PlansModule],
  controllers: [PullRequestsController],
  providers: [Follower, Hosts, PullRequestRecords, PullRequestRoute, PullRequests],
})
export class PullRequestsModule {}
