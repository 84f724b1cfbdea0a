import { unwatchFile, watchFile } from 'node:fs';
import { Inject, Injectable, type OnApplicationBootstrap, type OnModuleDestroy } from '@nestjs/common';
import { stringify } from 'yaml';
import { AuditTrail } from '../audit/audit-trail.js';
import { Database } from '../database/database.js';
import { LOG, type Log } from '../log.js';
import { loadSettings } from '../settings/load.js';
import { Settings } from '../settings/settings.js';

const action = 'change-grants';

/** Takes new users and grants from slipway.yaml while the server runs, and audits each change to them. */
@Injectable()
export class GrantReloader implements OnApplicationBootstrap, OnModuleDestroy {
  constructor(
    private readonly settings: Settings,
    private readonly database: Database,
    private readonly audit: AuditTrail,
    @Inject(LOG) private readonly log: Log,
  ) {}

  async onApplicationBootstrap(): Promise<void> {
    // Polling follows the symlink that Kubernetes swaps when a ConfigMap changes; file events do not.
    watchFile(this.settings.environment.configFile, { interval: 1000, persistent: false }, this.onChange);
    await this.recordChange();
  }

  onModuleDestroy(): void {
    unwatchFile(this.settings.environment.configFile, this.onChange);
  }

  private readonly onChange = (): void => {
    this.reload().catch((error: Error) => this.log.error(`The grants stay as they were. ${error.message}`));
  };

  private async reload(): Promise<void> {
    const { users, grants, clusters } = await loadSettings(this.settings.environment.configFile);
    // A file that is caught half written can be valid, and without `users` it would admit the administrator.
    if (clusters.length === 0 && this.settings.file.clusters.length > 0) throw new Error('The file lists no cluster.');
    Object.assign(this.settings.file, { users, grants });
    await this.recordChange();
  }

  /** Compares with the last entry, so a change made while Slipway was down is recorded too, and by one replica. */
  private async recordChange(): Promise<void> {
    const { users, grants } = this.settings.file;
    const after = users.length + grants.length > 0 ? stringify({ users, grants }) : '';
    const last = await this.database.auditEntry.findFirst({
      where: { action },
      orderBy: [{ time: 'desc' }, { id: 'desc' }],
    });
    if ((last?.after ?? '') === after) return;
    await this.audit.record({
      key: `${action}/${last?.id ?? 0}`,
      actor: { id: 'slipway.yaml', name: 'slipway.yaml' },
      action,
      message: last ? 'The users or grants changed' : 'The first users and grants were read',
      before: last?.after ?? undefined,
      after,
    });
  }
}
