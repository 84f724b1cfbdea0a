import { Module } from '@nestjs/common';
import { CatalogModule } from '../catalog/catalog.module.js';
import { ClustersModule } from '../clusters/clusters.module.js';
import { PlansModule } from '../plans/plans.module.js';
import { FleetController } from './fleet.controller.js';
import { Outdated } from './outdated.js';
import { ReleaseHistory } from './release-history.js';
import { ReleasesController } from './releases.controller.js';
import { Releases } from './releases.js';

@Module({
  imports: [CatalogModule, ClustersModule, PlansModule],
  controllers: [FleetController, ReleasesController],
  providers: [Outdated, Releases, ReleaseHistory],
  exports: [Releases],
})
export class ReleasesModule {}
