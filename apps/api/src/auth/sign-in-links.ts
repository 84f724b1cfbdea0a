import { Injectable } from '@nestjs/common';
import type * as api from '@slipway/contracts';
import { Database } from '../database/database.js';
import { Problem } from '../http/problem.js';
import { People, personOf, type Profile } from './people.js';
import { hashOf, newToken } from './tokens.js';

const linkLifetime = 3_600_000;

/** One-time links, for the users that slipway.yaml lists. */
@Injectable()
export class SignInLinks {
  /** Lets `slipway sign-in` ask for links. It is kept in the data folder, so only the server's own user has it. */
  readonly key = newToken();

  constructor(
    private readonly database: Database,
    private readonly people: People,
  ) {}

  /** For one user, or for all. */
  async create(origin: string, userId?: string): Promise<api.SignInLinks> {
    const everyone = this.people.local().map(personOf);
    const links = everyone.filter(({ id }) => id === (userId ?? id)).map((user) => ({ user, token: newToken() }));
    if (userId !== undefined && links.length === 0) {
      throw new Problem(404, `There is no user ${userId}. The users are: ${everyone.map(({ id }) => id).join(', ')}.`);
    }
    await this.database.signInLink.deleteMany({ where: { expiresAt: { lt: new Date() } } });
    const expiresAt = new Date(Date.now() + linkLifetime);
    await this.database.signInLink.createMany({
      data: links.map(({ user, token }) => ({ tokenHash: hashOf(token), userId: user.id, expiresAt })),
    });
    return {
      items: links.map(({ user, token }) => ({ user, url: new URL(`/api/sign-in?token=${token}`, origin).href })),
    };
  }

  /** Uses the link up. Undefined if it is unknown, used or expired. */
  async redeem(token: string): Promise<Profile | undefined> {
    const where = { tokenHash: hashOf(token), expiresAt: { gt: new Date() } };
    const link = await this.database.signInLink.findFirst({ where });
    const { count } = await this.database.signInLink.deleteMany({ where });
    return count > 0 ? this.people.local().find(({ id }) => id === link?.userId) : undefined;
  }
}
