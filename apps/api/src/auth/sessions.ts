import { Injectable } from '@nestjs/common';
import type { SignInLinks } from '@slipway/contracts';
import { AuditTrail } from '../audit/audit-trail.js';
import { Database } from '../database/database.js';
import { Problem } from '../http/problem.js';
import type { Caller } from './caller.js';
import { People } from './people.js';
import { hashOf, newToken } from './tokens.js';

const hour = 3_600_000;
const linkLifetime = hour;
const sessionLifetime = 12 * hour;

export const sessionCookie = 'slipway_session';

@Injectable()
export class Sessions {
  /** Lets `slipway sign-in` ask for links. It is kept in the data folder, so only the server's own user has it. */
  readonly linkKey = newToken();

  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly audit: AuditTrail,
  ) {}

  /** One-time links for one user, or for all. */
  async createLinks(origin: string, userId?: string): Promise<SignInLinks> {
    const everyone = this.people.all().map(({ person }) => person);
    const links = everyone.filter(({ id }) => id === (userId ?? id)).map((user) => ({ user, token: newToken() }));
    if (links.length === 0) {
      throw new Problem(404, `There is no user ${userId}. The users are: ${everyone.map(({ id }) => id).join(', ')}.`);
    }
    const expired = { where: { expiresAt: { lt: new Date() } } };
    await this.database.signInLink.deleteMany(expired);
    await this.database.session.deleteMany(expired);
    const expiresAt = new Date(Date.now() + linkLifetime);
    await this.database.signInLink.createMany({
      data: links.map(({ user, token }) => ({ tokenHash: hashOf(token), userId: user.id, expiresAt })),
    });
    return {
      items: links.map(({ user, token }) => ({ user, url: new URL(`/api/sign-in?token=${token}`, origin).href })),
    };
  }

  /** Uses up the link and opens a session. Undefined if the link is unknown, used or expired. */
  async signIn(linkToken: string): Promise<{ token: string; expiresAt: Date } | undefined> {
    const where = { tokenHash: hashOf(linkToken), expiresAt: { gt: new Date() } };
    const link = await this.database.signInLink.findFirst({ where });
    const caller = link && this.people.find(link.userId);
    if (!caller || (await this.database.signInLink.deleteMany({ where })).count === 0) return undefined;

    const token = newToken();
    const expiresAt = new Date(Date.now() + sessionLifetime);
    await this.database.session.create({ data: { tokenHash: hashOf(token), userId: caller.person.id, expiresAt } });
    await this.audit.record({ actor: caller.person, action: 'sign-in', message: 'Signed in with a one-time link' });
    return { token, expiresAt };
  }

  async callerOf(token: string): Promise<Caller | undefined> {
    const session = await this.database.session.findUnique({ where: { tokenHash: hashOf(token) } });
    return session && session.expiresAt > new Date() ? this.people.find(session.userId) : undefined;
  }

  async signOut(token: string): Promise<void> {
    await this.database.session.deleteMany({ where: { tokenHash: hashOf(token) } });
  }
}
