import { Injectable } from '@nestjs/common';
import type { ApiToken, NewApiToken, Page, PageQuery, TokenRequest } from '@slipway/contracts';
import { AuditTrail } from '../audit/audit-trail.js';
import { type ApiToken as Row, Database } from '../database/database.js';
import { pageFrom } from '../http/paging.js';
import { Problem } from '../http/problem.js';
import type { Caller } from './caller.js';
import { isNamed, People } from './people.js';
import { hashOf, newToken } from './tokens.js';

const day = 86_400_000;
/** The provider names someone's groups only when they sign in, and says nothing when they leave. */
const vouchedDays = 30;

/** Personal bearer tokens. One has its owner's rights of the moment, or only their right to see. */
@Injectable()
export class ApiTokens {
  constructor(
    private readonly database: Database,
    private readonly people: People,
    private readonly audit: AuditTrail,
  ) {}

  async list({ person }: Caller, query: PageQuery): Promise<Page<ApiToken>> {
    const where = { userId: person.id, expiresAt: { gt: new Date() } };
    const rows = await this.database.apiToken.findMany({ where, orderBy: { createdAt: 'desc' } });
    return pageFrom(rows.map(describe), query, ({ id }) => id);
  }

  async create(caller: Caller, { name, days, readOnly }: TokenRequest): Promise<NewApiToken> {
    requireSession(caller);
    // The prefix lets secret scanners recognise a leaked token.
    const token = `slipway_${newToken()}`;
    const expiresAt = new Date(Date.now() + days * day);
    const row = await this.database.apiToken.create({
      data: { tokenHash: hashOf(token), userId: caller.person.id, name, readOnly, expiresAt },
    });
    const message = `Created the ${readOnly ? 'read-only ' : ''}token "${name}", valid until ${expiresAt.toISOString()}`;
    await this.audit.record({ actor: caller.person, action: 'create-token', message });
    return { ...describe(row), token };
  }

  async revoke(caller: Caller, id: string): Promise<void> {
    requireSession(caller);
    const row = await this.database.apiToken.findFirst({ where: { id, userId: caller.person.id } });
    if (!row) throw Problem.notFound(`Token ${id}`);
    await this.database.apiToken.deleteMany({ where: { id } });
    await this.audit.record({
      actor: caller.person,
      action: 'revoke-token',
      message: `Revoked the token "${row.name}"`,
    });
  }

  /** For someone who has left: ends every token and session of the people with this id or address. */
  async revokeAllOf(caller: Caller, user: string): Promise<void> {
    const people = (await this.people.all()).filter((profile) => isNamed(profile, { users: [user], groups: [] }));
    if (people.length === 0) throw new Problem(404, `Nobody has the id or the verified address ${user}.`);
    const where = { userId: { in: people.map(({ id }) => id) } };
    await this.database.$transaction(async (transaction) => {
      const { count } = await transaction.apiToken.deleteMany({ where });
      await transaction.session.deleteMany({ where });
      const message = `Signed ${user} out everywhere, and revoked their tokens (${count})`;
      await this.audit.record({ actor: caller.person, action: 'revoke-token', message }, transaction);
    });
  }

  async callerOf(token: string): Promise<Caller | undefined> {
    const row = await this.database.apiToken.findUnique({ where: { tokenHash: hashOf(token) } });
    const profile = row && row.expiresAt > new Date() && (await this.people.find(row.userId));
    if (!profile) return undefined;
    if (profile.signedInAt && Date.now() - profile.signedInAt.getTime() > vouchedDays * day) {
      throw new Problem(
        401,
        `This token's owner has not signed in for ${vouchedDays} days. It works again once they do.`,
      );
    }
    return this.people.callerFor(profile, row);
  }
}

/** A token that could make tokens would never have to expire. */
function requireSession({ identity }: Caller): void {
  if (identity.isToken) throw new Problem(403, 'Tokens are made and revoked in the browser, not with a token.');
}

function describe({ id, name, readOnly, createdAt, expiresAt }: Row): ApiToken {
  return { id, name, readOnly, createdAt: createdAt.toISOString(), expiresAt: expiresAt.toISOString() };
}
