import { Module } from '@nestjs/common';
import { CatalogModule } from '../catalog/catalog.module.js';
import { ClustersModule } from '../clusters/clusters.module.js';
import { PlansModule } from '../plans/plans.module.js';
import { ApplyRoute } from './apply-route.js';
import { ChangeRecords } from './change-records.js';
import { ChangesController } from './changes.controller.js';
import { Changes } from './changes.js';
import { CommitRoute } from './commit-route.js';
import { Deliveries } from './deliveries.js';
import { DeliveryRoutes } from './delivery-route.js';

@Module({
  imports: [CatalogModule, ClustersModule, PlansModule],
  controllers: [ChangesController],
  providers: [ApplyRoute, ChangeRecords, Changes, CommitRoute, Deliveries, DeliveryRoutes],
  exports: [ChangeRecords, DeliveryRoutes],
})
export class ChangesModule {}
