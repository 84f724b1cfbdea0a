import { Body, Controller, Delete, Get, HttpCode, Param, Post, Query, Res } from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse } from '@nestjs/swagger';
import * as api from '@slipway/contracts';
import type { FastifyReply } from 'fastify';
import { ApiTokens } from './api-tokens.js';
import type { Caller } from './caller.js';
import { CurrentCaller, Requires } from './requires.js';
import { Sessions } from './sessions.js';

@Controller('api')
export class SessionController {
  constructor(
    private readonly sessions: Sessions,
    private readonly tokens: ApiTokens,
  ) {}

  @Get('session')
  @Requires('signed-in')
  @ApiOkResponse({ standardSchema: api.session })
  current(@CurrentCaller() caller: Caller): api.Session {
    return { user: caller.person, role: caller.role() ?? null, canCurate: caller.canCurate };
  }

  @Delete('session')
  @Requires('signed-in')
  @HttpCode(204)
  signOut(@Res({ passthrough: true }) reply: FastifyReply): Promise<void> {
    return this.sessions.close(reply);
  }

  @Get('tokens')
  @Requires('signed-in')
  @ApiOkResponse({ standardSchema: api.pageOf(api.apiToken) })
  listTokens(
    @CurrentCaller() caller: Caller,
    @Query({ schema: api.pageQuery }) query: api.PageQuery,
  ): Promise<api.Page<api.ApiToken>> {
    return this.tokens.list(caller, query);
  }

  @Post('tokens')
  @Requires('viewer')
  @ApiCreatedResponse({ standardSchema: api.newApiToken })
  createToken(
    @CurrentCaller() caller: Caller,
    @Body({ schema: api.tokenRequest }) request: api.TokenRequest,
  ): Promise<api.NewApiToken> {
    return this.tokens.create(caller, request);
  }

  @Delete('tokens/:id')
  @Requires('signed-in')
  @HttpCode(204)
  revokeToken(@CurrentCaller() caller: Caller, @Param({ schema: api.tokenPath }) path: api.TokenPath): Promise<void> {
    return this.tokens.revoke(caller, path.id);
  }

  @Post('revocations')
  @Requires('curator')
  @HttpCode(204)
  revokeAll(
    @CurrentCaller() caller: Caller,
    @Body({ schema: api.revocation }) { user }: api.Revocation,
  ): Promise<void> {
    return this.tokens.revokeAllOf(caller, user);
  }
}
