import { Injectable } from '@nestjs/common';
import type { Person } from '@slipway/contracts';
import { Settings } from '../settings/settings.js';
import { Caller } from './caller.js';

const administrator: Person = { id: 'admin', name: 'Administrator', email: null };

/** The users of slipway.yaml. Where it lists none, the administrator is the only one. */
@Injectable()
export class People {
  constructor(private readonly settings: Settings) {}

  all(): Caller[] {
    const { users, grants, clusters } = this.settings.file;
    if (users.length === 0) return [this.administrator()];
    return users.map(({ id, name, email = null, groups }) => {
      const own = grants.filter(
        (grant) => grant.users.includes(id) || grant.groups.some((group) => groups.includes(group)),
      );
      return new Caller({ id, name, email }, own, clusters);
    });
  }

  find(id: string): Caller | undefined {
    return this.all().find(({ person }) => person.id === id);
  }

  administrator(): Caller {
    return new Caller(administrator, [{ role: 'platform', namespaces: ['*'] }], this.settings.file.clusters);
  }
}
