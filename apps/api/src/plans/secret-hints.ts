import { Global, Injectable, Module } from '@nestjs/common';
import { parseConfig } from '@slipway/artifact';
import type { JsonObject } from '@slipway/kubocd';
import { marksSecrets, type MaskRules, rulesFor, type UnavailablePackage } from '@slipway/kubocd/plan';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { curationOf, secretPathsOf } from '../catalog/curation/stored.js';
import { Database } from '../database/database.js';
import type { ClusterEntry } from '../settings/schema.js';
import { Settings } from '../settings/settings.js';

/** A config blob has its schemas as JSON Schema already, and reading it in full would compile each. */
const withContextSchema = z.object({ schema: z.object({ context: z.record(z.string(), z.unknown()) }) });

/** What the catalog as a whole marks as secret. */
@Injectable()
export class SecretHints {
  private readonly read = new Set<string>();
  private readonly marking = new Map<string, JsonObject>();
  /** Every render asks, and any replica may have indexed a Package since. */
  private readonly recent = new LRUCache<'all', JsonObject[]>({
    max: 1,
    ttl: 1000,
    fetchMethod: () => this.contextSchemas(),
  });

  constructor(
    private readonly database: Database,
    private readonly settings: Settings,
  ) {}

  recentContextSchemas(): Promise<JsonObject[]> {
    return this.recent.forceFetch('all');
  }

  /** The rules by which a cluster's Contexts are masked. */
  async contextRules(cluster: ClusterEntry): Promise<MaskRules> {
    const { salt } = this.settings.secretRules(cluster);
    return rulesFor({ salt, cluster, contextSchemas: await this.contextSchemas() }).context;
  }

  /** For a version that cannot be read: its curation, and its own schema or else that of the version on show. */
  async ofPackage(repositories: string[], digest?: string): Promise<UnavailablePackage['secrets']> {
    const listings = await this.database.catalogPackage.findMany({
      where: { repository: { in: repositories } },
      select: { repository: true, shownDigest: true },
    });
    const listing = listings.find(({ repository }) => repository === repositories[0]) ?? listings[0];
    if (!listing) return undefined;
    const where = { digest: digest ?? listing.shownDigest };
    const artifact = await this.database.catalogArtifact.findUnique({ where, select: { config: true } });
    return {
      schema: artifact ? parseConfig(artifact.config).schema.parameters : undefined,
      secretFields: secretPathsOf(await curationOf(this.database, listing.repository)),
    };
  }

  /** The Context schemas that mark something secret, of any Package and version. */
  async contextSchemas(): Promise<JsonObject[]> {
    const groups = await this.database.catalogArtifact.groupBy({ by: ['schemaHash'], _min: { digest: true } });
    const unread = groups.filter(({ schemaHash }) => !this.read.has(schemaHash));
    for (let start = 0; start < unread.length; start += 100) {
      const artifacts = await this.database.catalogArtifact.findMany({
        where: { digest: { in: unread.slice(start, start + 100).flatMap(({ _min }) => _min.digest ?? []) } },
        select: { schemaHash: true, config: true },
      });
      for (const { schemaHash, config } of artifacts) {
        const schema = withContextSchema.safeParse(JSON.parse(config)).data?.schema.context as JsonObject | undefined;
        if (schema && marksSecrets(schema)) this.marking.set(JSON.stringify(schema), schema);
        this.read.add(schemaHash);
      }
    }
    return [...this.marking.values()];
  }
}

/** Global, as the clusters need it and the plans need the clusters. */
@Global()
@Module({ providers: [SecretHints], exports: [SecretHints] })
export class SecretHintsModule {}
