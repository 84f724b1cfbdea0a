import { Injectable } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { AuditTrail } from '../audit/audit-trail.js';
import { Database } from '../database/database.js';
import { Settings } from '../settings/settings.js';
import type { Caller } from './caller.js';
import { People, type Profile } from './people.js';
import { hashOf, newToken } from './tokens.js';

const sessionLifetime = 12 * 3_600_000;

export const sessionCookie = 'slipway_session';

@Injectable()
export class Sessions {
  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
    private readonly people: People,
    private readonly audit: AuditTrail,
  ) {}

  get cookieOptions(): { path: string; httpOnly: true; sameSite: 'lax'; secure?: boolean } {
    return { path: '/', httpOnly: true, sameSite: 'lax', secure: this.settings.file.url?.startsWith('https:') };
  }

  async open(reply: FastifyReply, { id, name }: Profile, method: string): Promise<void> {
    const token = newToken();
    const expiresAt = new Date(Date.now() + sessionLifetime);
    await this.database.session.deleteMany({ where: { expiresAt: { lt: new Date() } } });
    await this.database.session.create({ data: { tokenHash: hashOf(token), userId: id, expiresAt } });
    await this.audit.record({ actor: { id, name }, action: 'sign-in', message: `Signed in with ${method}` });
    void reply.setCookie(sessionCookie, token, { ...this.cookieOptions, expires: expiresAt });
  }

  async callerOf(token: string): Promise<Caller | undefined> {
    const session = await this.database.session.findUnique({ where: { tokenHash: hashOf(token) } });
    const profile = session && session.expiresAt > new Date() && (await this.people.find(session.userId));
    return profile ? this.people.callerFor(profile) : undefined;
  }

  async close(reply: FastifyReply): Promise<void> {
    await this.database.session.deleteMany({
      where: { tokenHash: hashOf(reply.request.cookies[sessionCookie] ?? '') },
    });
    void reply.clearCookie(sessionCookie, this.cookieOptions);
  }
}
