import { Module } from '@nestjs/common';
import { ClustersModule } from '../clusters/clusters.module.js';
import { PlansModule } from '../plans/plans.module.js';
import { ReleasesModule } from '../releases/releases.module.js';
import { Comparisons } from './comparisons.js';
import { MatrixController } from './matrix.controller.js';
import { Matrix } from './matrix.js';

@Module({
  imports: [ClustersModule, PlansModule, ReleasesModule],
  controllers: [MatrixController],
  providers: [Comparisons, Matrix],
})
export class MatrixModule {}
