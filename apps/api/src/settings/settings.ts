import type { ClusterEntry, SettingsFile } from './schema.js';

export interface Environment {
  configFile: string;
  dataDir: string;
  /** A bearer token with every right. */
  adminToken?: string;
  /** Keys the stand-ins of secrets, so that they cannot be guessed from outside. */
  salt: string;
}

/** What this server was started with. */
export class Settings {
  constructor(
    readonly file: SettingsFile,
    readonly environment: Environment,
  ) {}

  cluster(name: string): ClusterEntry | undefined {
    return this.file.clusters.find((cluster) => cluster.name === name);
  }

  /** Each cluster has its own salt, or a developer could test guesses on one against the stand-ins of another. */
  secretRules(cluster: ClusterEntry): { salt: string; secretPaths: string[] } {
    return { salt: `${this.environment.salt}/${cluster.name}`, secretPaths: cluster.secretPaths };
  }
}
