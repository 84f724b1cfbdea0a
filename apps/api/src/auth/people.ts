import { Injectable } from '@nestjs/common';
import type { Person } from '@slipway/contracts';
import { type Account, Database } from '../database/database.js';
import { Settings } from '../settings/settings.js';
import { Caller, type Grant } from './caller.js';

/** Only someone who uses single sign-on has `signedInAt`. */
export type Profile = Omit<Account, 'signedInAt'> & { signedInAt?: Date };

export const administrator: Profile = {
  id: 'admin',
  name: 'Administrator',
  email: null,
  emailVerified: false,
  groups: [],
};
const everyRight: Grant = { role: 'platform', namespaces: ['*'] };

/** Who can sign in, and what the grants of the moment give them. */
@Injectable()
export class People {
  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
  ) {}

  /** Those who sign in with a link: the users of slipway.yaml, or the administrator where nobody else could. */
  local(isWanted: (user: { id: string }) => boolean = () => true): Profile[] {
    const { users, oidc } = this.settings.file;
    if (users.length === 0 && !oidc) return [administrator].filter(isWanted);
    return users.filter(isWanted).map(({ email = null, ...user }) => ({ ...user, email, emailVerified: true }));
  }

  async all(): Promise<Profile[]> {
    return [...this.local(), ...(this.settings.file.oidc ? await this.database.account.findMany() : [])];
  }

  async find(id: string): Promise<Profile | undefined> {
    const [local] = this.local((user) => user.id === id);
    if (local || !this.settings.file.oidc) return local;
    return (await this.database.account.findUnique({ where: { id } })) ?? undefined;
  }

  callerFor(profile: Profile, token?: { readOnly: boolean }): Caller {
    const { grants, clusters } = this.settings.file;
    const own = profile === administrator ? [everyRight] : grants.filter((grant) => isNamed(profile, grant));
    const held = token?.readOnly ? own.map((grant): Grant => ({ ...grant, role: 'viewer' })) : own;
    const identity = { groups: profile.groups, verifiedEmail: verifiedEmail(profile), isToken: token !== undefined };
    return new Caller(personOf(profile), held, clusters, identity);
  }
}

export function personOf({ id, name, email }: Profile): Person {
  return { id, name, email };
}

export function isNamed(profile: Profile, { users, groups }: { users: string[]; groups: string[] }): boolean {
  const email = verifiedEmail(profile)?.toLowerCase();
  return (
    users.some((user) => user === profile.id || user.toLowerCase() === email) ||
    groups.some((group) => profile.groups.includes(group))
  );
}

function verifiedEmail({ email, emailVerified }: Profile): string | undefined {
  return email && emailVerified ? email : undefined;
}
