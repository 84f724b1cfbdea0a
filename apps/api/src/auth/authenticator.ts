import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Problem } from '../http/problem.js';
import { Settings } from '../settings/settings.js';
import { ApiTokens } from './api-tokens.js';
import type { Caller } from './caller.js';
import { administrator, People } from './people.js';
import { sessionCookie, Sessions } from './sessions.js';
import { hashOf } from './tokens.js';

@Injectable()
export class Authenticator {
  constructor(
    private readonly settings: Settings,
    private readonly people: People,
    private readonly sessions: Sessions,
    private readonly tokens: ApiTokens,
  ) {}

  /** Who this request is from, with their grants as they are now. A long reply asks again as it goes. */
  async identify({ headers, cookies, method }: FastifyRequest): Promise<Caller | undefined> {
    const bearer = /^Bearer (.+)$/i.exec(headers.authorization ?? '')?.[1];
    if (bearer) {
      const { adminToken } = this.settings.environment;
      const isAdmin = adminToken && hashOf(bearer) === hashOf(adminToken);
      return isAdmin ? this.people.callerFor(administrator, { readOnly: false }) : this.tokens.callerOf(bearer);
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
