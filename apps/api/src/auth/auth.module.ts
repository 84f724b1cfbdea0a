import { Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { AuthGuard } from './auth.guard.js';
import { People } from './people.js';
import { SessionController } from './session.controller.js';
import { Sessions } from './sessions.js';

@Module({
  controllers: [SessionController],
  providers: [People, Sessions, { provide: APP_GUARD, useClass: AuthGuard }],
})
export class AuthModule {}
