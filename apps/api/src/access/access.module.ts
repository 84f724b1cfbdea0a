import { Module } from '@nestjs/common';
import { AccessController } from './access.controller.js';
import { ClusterAccess } from './cluster-access.js';
import { GrantReloader } from './grant-reloader.js';

@Module({ controllers: [AccessController], providers: [ClusterAccess, GrantReloader] })
export class AccessModule {}
