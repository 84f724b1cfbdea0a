import { Body, Controller, Get, Post, Query, Req, Res } from '@nestjs/common';
import { ApiCreatedResponse, ApiOkResponse } from '@nestjs/swagger';
import * as api from '@slipway/contracts';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Problem } from '../http/problem.js';
import { Settings } from '../settings/settings.js';
import { attemptSchema, Oidc } from './oidc.js';
import { People } from './people.js';
import { Requires } from './requires.js';
import { Sessions } from './sessions.js';
import { SignInLinks } from './sign-in-links.js';
import { hashOf } from './tokens.js';

const linkQuery = z.object({ token: z.string() });
const linksRequest = z.object({ key: z.string().describe('From the data folder'), user: z.string().optional() });
const oidcQuery = z.object({ returnTo: z.string().optional().describe('A path of the portal') });

const attemptCookie = 'slipway_sign_in';
const callbackPath = '/api/sign-in/oidc/callback';

@Controller('api')
export class SignInController {
  constructor(
    private readonly settings: Settings,
    private readonly people: People,
    private readonly sessions: Sessions,
    private readonly links: SignInLinks,
    private readonly oidc: Oidc,
  ) {}

  @Get('sign-in-methods')
  @Requires('public')
  @ApiOkResponse({ standardSchema: api.signInMethods })
  methods(): api.SignInMethods {
    return { oidc: this.settings.file.oidc !== undefined, links: this.people.local().length > 0 };
  }

  @Post('sign-in-links')
  @Requires('public')
  @ApiCreatedResponse({ standardSchema: api.signInLinks })
  createLinks(
    @Body({ schema: linksRequest }) body: z.infer<typeof linksRequest>,
    @Req() request: FastifyRequest,
  ): Promise<api.SignInLinks> {
    if (hashOf(body.key) !== hashOf(this.links.key)) throw new Problem(401, "That is not this server's key.");
    return this.links.create(this.originOf(request), body.user);
  }

  @Get('sign-in')
  @Requires('public')
  async followLink(
    @Query({ schema: linkQuery }) query: z.infer<typeof linkQuery>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    // A link checker asks with HEAD, and must not use the link up.
    const profile = reply.request.method === 'GET' ? await this.links.redeem(query.token) : undefined;
    if (profile) await this.sessions.open(reply, profile, 'a one-time link');
    await reply.redirect(profile ? '/' : '/?link=expired', 303);
  }

  @Get('sign-in/oidc')
  @Requires('public')
  async beginOidc(
    @Query({ schema: oidcQuery }) query: z.infer<typeof oidcQuery>,
    @Res() reply: FastifyReply,
  ): Promise<void> {
    await this.redirectAfter(reply, 'unreachable', async () => {
      const callback = new URL(callbackPath, this.originOf(reply.request));
      // A cookie holds about 4 kB.
      const returnTo = query.returnTo && query.returnTo.length < 1000 ? query.returnTo : '/';
      const { url, attempt } = await this.oidc.begin(callback, returnTo);
      void reply.setCookie(attemptCookie, JSON.stringify(attempt), { ...this.sessions.cookieOptions, maxAge: 600 });
      return url;
    });
  }

  @Get('sign-in/oidc/callback')
  @Requires('public')
  async finishOidc(@Req() request: FastifyRequest, @Res() reply: FastifyReply): Promise<void> {
    void reply.clearCookie(attemptCookie, this.sessions.cookieOptions);
    await this.redirectAfter(reply, 'refused', async () => {
      const origin = this.originOf(request);
      const attempt = attemptSchema.parse(JSON.parse(request.cookies[attemptCookie] ?? '{}'));
      await this.sessions.open(reply, await this.oidc.finish(new URL(request.url, origin), attempt), 'single sign-on');
      const destination = new URL(attempt.returnTo, origin);
      return destination.origin === new URL(origin).origin ? destination : new URL(origin);
    });
  }

  /** A browser is on its way here, so a failure leads back to the sign-in page, and its cause goes to the log. */
  private async redirectAfter(reply: FastifyReply, failure: string, step: () => Promise<URL>): Promise<void> {
    const destination = await step().catch((error: Error) => {
      // The error's other members hold tokens and claims.
      const cause = error.cause instanceof Error ? `: ${error.cause.message}` : '';
      reply.log.warn(`Single sign-on failed: ${error.message}${cause}`);
      return `/?sso=${failure}`;
    });
    await reply.redirect(destination.toString(), 303);
  }

  private originOf(request: FastifyRequest): string {
    return this.settings.file.url ?? `http://${request.host}`;
  }
}
