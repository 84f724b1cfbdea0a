import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../http/problem.js';
import { Settings } from '../settings/settings.js';
import type { Caller } from './caller.js';
import { People } from './people.js';
import { type AuthenticatedRequest, Requires } from './requires.js';
import { sessionCookie, Sessions } from './sessions.js';
import { hashOf } from './tokens.js';

@Injectable()
export class AuthGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly settings: Settings,
    private readonly people: People,
    private readonly sessions: Sessions,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const permission = this.reflector.get(Requires, context.getHandler());
    if (!permission) throw new Problem(403, 'This route declares no permission, so nobody may use it.');
    if (permission === 'public') return true;

    const request = context.switchToHttp().getRequest<AuthenticatedRequest>();
    const caller = await this.identify(request);
    if (!caller) throw new Problem(401, 'Sign in, or send a valid bearer token.');
    if (permission === 'curator') {
      if (!caller.canCurate) throw new Problem(403, 'This needs the platform role on every cluster.');
    } else if (permission !== 'signed-in' && !caller.holds(permission)) {
      throw new Problem(403, `This needs the ${permission} role. Ask a platform engineer for a grant.`);
    }
    request.caller = caller;
    return true;
  }

  private async identify({ headers, cookies, method }: FastifyRequest): Promise<Caller | undefined> {
    const bearer = /^Bearer (.+)$/i.exec(headers.authorization ?? '')?.[1];
    if (bearer) {
      const { adminToken } = this.settings.environment;
      return adminToken && hashOf(bearer) === hashOf(adminToken) ? this.people.administrator() : undefined;
    }
    const token = cookies[sessionCookie];
    const caller = token ? await this.sessions.callerOf(token) : undefined;
    // Another site can make a browser send the cookie, but not a header of our own.
    if (caller && method !== 'GET' && method !== 'HEAD' && !headers['x-slipway']) {
      throw new Problem(403, 'A write with a session cookie needs the header X-Slipway: 1.');
    }
    return caller;
  }
}
