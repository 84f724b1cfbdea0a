import { Injectable } from '@nestjs/common';
import type { ClusterAccess as Access } from '@slipway/contracts';
import { Caller } from '../auth/caller.js';
import { administrator, isNamed, People } from '../auth/people.js';
import { Problem } from '../http/problem.js';
import { Settings } from '../settings/settings.js';

/** Answers "who may change this cluster". */
@Injectable()
export class ClusterAccess {
  constructor(
    private readonly settings: Settings,
    private readonly people: People,
  ) {}

  async of(caller: Caller, cluster: string): Promise<Access[]> {
    if (!caller.holds('viewer', cluster)) throw Problem.notFound(`Cluster ${cluster}`);
    if (!caller.holds('platform', cluster)) throw new Problem(403, `This needs the platform role on ${cluster}.`);
    const { grants, clusters } = this.settings.file;
    const everyone = await this.people.all();
    const holders = (users: string[], groups: string[]): string[] =>
      everyone
        .filter((profile) => isNamed(profile, { users, groups }))
        .map(({ name, email, id }) => `${name} <${email ?? id}>`);

    const granted = grants
      .filter((grant) => new Caller(caller.person, [grant], clusters).holds('developer', cluster))
      .flatMap(({ role, namespaces, users, groups }): Access[] => [
        ...users.map((subject) => ({
          kind: 'user' as const,
          subject,
          role,
          namespaces,
          people: holders([subject], []),
        })),
        ...groups.map((subject) => ({
          kind: 'group' as const,
          subject,
          role,
          namespaces,
          people: holders([], [subject]),
        })),
      ]);
    const everyRight = { role: 'platform' as const, namespaces: ['*'], people: [] };
    if (this.people.local().includes(administrator))
      granted.push({ ...everyRight, kind: 'user', subject: administrator.id });
    if (this.settings.environment.adminToken)
      granted.push({ ...everyRight, kind: 'token', subject: 'SLIPWAY_ADMIN_TOKEN' });
    return granted;
  }
}
