import { Module } from '@nestjs/common';
import { ClustersModule } from '../clusters/clusters.module.js';
import { PlansModule } from '../plans/plans.module.js';
import { ReleasesModule } from '../releases/releases.module.js';
import { ChangeRollouts } from './change-rollouts.js';
import { Drifts } from './drifts.js';
import { Reconciler } from './reconciler.js';
import { Standings } from './standings.js';
import { StatusController } from './status.controller.js';
import { Statuses } from './statuses.js';
import { Workloads } from './workloads.js';

@Module({
  imports: [ClustersModule, PlansModule, ReleasesModule],
  controllers: [StatusController],
  providers: [ChangeRollouts, Drifts, Reconciler, Standings, Statuses, Workloads],
})
export class StatusModule {}
