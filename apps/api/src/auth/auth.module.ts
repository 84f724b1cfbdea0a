import { Global, Module } from '@nestjs/common';
import { APP_GUARD } from '@nestjs/core';
import { ApiTokens } from './api-tokens.js';
import { AuthGuard } from './auth.guard.js';
import { Authenticator } from './authenticator.js';
import { Oidc } from './oidc.js';
import { People } from './people.js';
import { SessionController } from './session.controller.js';
import { Sessions } from './sessions.js';
import { SignInLinks } from './sign-in-links.js';
import { SignInController } from './sign-in.controller.js';

@Global()
@Module({
  controllers: [SessionController, SignInController],
  providers: [
    ApiTokens,
    Authenticator,
    Oidc,
    People,
    Sessions,
    SignInLinks,
    { provide: APP_GUARD, useClass: AuthGuard },
  ],
  exports: [Authenticator, People],
})
export class AuthModule {}
