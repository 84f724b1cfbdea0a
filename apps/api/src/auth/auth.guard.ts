import { type CanActivate, type ExecutionContext, Injectable } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyReply } from 'fastify';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import { Problem } from '../http/problem.js';
import { Authenticator } from './authenticator.js';
import { type AuthenticatedRequest, Requires } from './requires.js';

const windowSeconds = 10;

@Injectable()
export class AuthGuard implements CanActivate {
  private readonly byUser = new RateLimiterMemory({ points: 20_000, duration: windowSeconds });
  /** For sign-in and refused credentials. Behind a proxy all share one address, so it leaves room for a company. */
  private readonly byAddress = new RateLimiterMemory({ points: 500, duration: windowSeconds });

  constructor(
    private readonly reflector: Reflector,
    private readonly authenticator: Authenticator,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const permission = this.reflector.get(Requires, context.getHandler());
    if (!permission) throw new Problem(403, 'This route declares no permission, so nobody may use it.');
    const request = context.switchToHttp().getRequest<AuthenticatedRequest>();
    const reply = context.switchToHttp().getResponse<FastifyReply>();
    if (permission === 'public') {
      // A flood must not make the probes fail, and so get the server restarted.
      if (request.routeOptions.url?.startsWith('/api/')) await count(this.byAddress, request.ip, reply);
      return true;
    }

    const caller = await this.authenticator.identify(request);
    await (caller ? count(this.byUser, caller.person.id, reply) : count(this.byAddress, request.ip, reply));
    if (!caller) throw new Problem(401, 'Sign in, or send a valid bearer token.');
    if (permission === 'curator') {
      if (!caller.canCurate) throw new Problem(403, 'This needs the platform role on every cluster.');
    } else if (permission !== 'signed-in' && !caller.holds(permission)) {
      throw new Problem(403, `This needs the ${permission} role. Ask a platform engineer for a grant.`);
    }
    request.caller = caller;
    return true;
  }
}

async function count(limiter: RateLimiterMemory, key: string, reply: FastifyReply): Promise<void> {
  await limiter.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => {
    void reply.header('retry-after', Math.ceil(msBeforeNext / 1000));
    throw new Problem(429, `More than ${limiter.points} requests in ${windowSeconds} seconds. Wait, then try again.`);
  });
}
