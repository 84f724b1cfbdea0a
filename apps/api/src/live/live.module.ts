import { Module } from '@nestjs/common';
import { ActivityFeed } from './activity-feed.js';
import { LiveController } from './live.controller.js';

@Module({ controllers: [LiveController], providers: [ActivityFeed] })
export class LiveModule {}
