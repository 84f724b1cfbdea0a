import { Body, Controller, Delete, Get, HttpCode, Post, Query, Req, Res } from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse } from '@nestjs/swagger';
import { session, type Session, signInLinks, type SignInLinks } from '@slipway/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Problem } from '../http/problem.js';
import { Settings } from '../settings/settings.js';
import type { Caller } from './caller.js';
import { CurrentCaller, Requires } from './requires.js';
import { sessionCookie, Sessions } from './sessions.js';
import { hashOf } from './tokens.js';

const signInQuery = z.object({ token: z.string() });
const linksRequest = z.object({ key: z.string().describe('From the data folder'), user: z.string().optional() });

@Controller('api')
export class SessionController {
  constructor(
    private readonly sessions: Sessions,
    private readonly settings: Settings,
  ) {}

  @Get('session')
  @Requires('signed-in')
  @ApiOkResponse({ standardSchema: session })
  current(@CurrentCaller() caller: Caller): Session {
    return { user: caller.person, role: caller.role() ?? null, canCurate: caller.canCurate };
  }

  @Delete('session')
  @Requires('signed-in')
  @HttpCode(204)
  async signOut(@Req() request: FastifyRequest, @Res({ passthrough: true }) reply: FastifyReply): Promise<void> {
    await this.sessions.signOut(request.cookies[sessionCookie] ?? '');
    void reply.clearCookie(sessionCookie, { path: '/' });
  }

  @Get('sign-in')
  @Requires('public')
  async signIn(
    @Query({ schema: signInQuery }) query: z.infer<typeof signInQuery>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    const opened = await this.sessions.signIn(query.token);
    if (opened) {
      const secure = this.settings.file.url?.startsWith('https:');
      const options = { path: '/', httpOnly: true, sameSite: 'lax', secure, expires: opened.expiresAt } as const;
      void reply.setCookie(sessionCookie, opened.token, options);
    }
    await reply.redirect(opened ? '/' : '/?link=expired', 303);
  }

  @Post('sign-in-links')
  @Requires('public')
  @ApiCreatedResponse({ standardSchema: signInLinks })
  createLinks(
    @Body({ schema: linksRequest }) body: z.infer<typeof linksRequest>,
    @Req() request: FastifyRequest,
  ): Promise<SignInLinks> {
    if (hashOf(body.key) !== hashOf(this.sessions.linkKey)) throw new Problem(401, "That is not this server's key.");
    return this.sessions.createLinks(this.settings.file.url ?? `http://${request.host}`, body.user);
  }
}
