import { Module } from '@nestjs/common';
import { CatalogModule } from '../catalog/catalog.module.js';
import { ClustersModule } from '../clusters/clusters.module.js';
import { ClusterPlanner } from './cluster-planner.js';
import { ContextImpact } from './context-impact.js';
import { Footprints } from './footprints.js';
import { Masker } from './masker.js';
import { PackageParcels } from './package-parcels.js';
import { Planner } from './planner.js';
import { PlansController } from './plans.controller.js';
import { Renderer } from './renderer.js';
import { SecretHintsModule } from './secret-hints.js';
import { Surroundings } from './surroundings.js';

@Module({
  imports: [CatalogModule, ClustersModule, SecretHintsModule],
  controllers: [PlansController],
  providers: [ClusterPlanner, ContextImpact, Footprints, Masker, PackageParcels, Planner, Renderer, Surroundings],
  exports: [Footprints, Masker, PackageParcels, Planner, Renderer],
})
export class PlansModule {}
