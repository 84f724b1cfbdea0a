import { Module } from '@nestjs/common';
import { ClustersModule } from '../clusters/clusters.module.js';
import { PlansModule } from '../plans/plans.module.js';
import { GraphController } from './graph.controller.js';
import { Graphs } from './graphs.js';

@Module({ imports: [ClustersModule, PlansModule], controllers: [GraphController], providers: [Graphs] })
export class GraphModule {}
