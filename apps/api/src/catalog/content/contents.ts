import { Injectable } from '@nestjs/common';
import { loadPackage } from '@slipway/kubocd';
import { StoreError } from '@slipway/oci';
import { Database } from '../../database/database.js';
import { Problem } from '../../http/problem.js';
import { Stores } from '../sources/stores.js';
import { factsOf, type Facts } from './facts.js';

/** The content is at hand, and is no Package. Asking again will not help. */
export class MalformedContent extends Problem {
  constructor(reason: string) {
    super(422, `The Package's content cannot be read: ${reason}`);
  }
}

/** Content layers, each fetched once and then kept in the database. */
@Injectable()
export class Contents {
  private readonly downloads = new Map<string, Promise<Uint8Array>>();

  constructor(
    private readonly database: Database,
    private readonly stores: Stores,
  ) {}

  async layer(digest: string): Promise<Uint8Array> {
    const artifact = await this.database.catalogArtifact.findUnique({
      where: { digest },
      select: { layer: true, layerDigest: true, layerSize: true },
    });
    if (!artifact) throw Problem.notFound(`The Package ${digest}`);
    if (artifact.layer) return artifact.layer;
    const download =
      this.downloads.get(digest) ??
      this.download(digest, { digest: artifact.layerDigest, size: artifact.layerSize }).finally(() =>
        this.downloads.delete(digest),
      );
    this.downloads.set(digest, download);
    return download;
  }

  async facts(digest: string): Promise<Facts> {
    const stored = await this.database.catalogArtifact.findUnique({ where: { digest }, select: { facts: true } });
    if (stored?.facts) return JSON.parse(stored.facts) as Facts;
    const layer = await this.layer(digest);
    let facts: Facts;
    try {
      facts = factsOf(loadPackage(layer));
    } catch (error) {
      throw new MalformedContent((error as Error).message);
    }
    await this.database.catalogArtifact.updateMany({ where: { digest }, data: { facts: JSON.stringify(facts) } });
    return facts;
  }

  /** Any repository that holds the artifact will do, as the digest is checked. */
  private async download(digest: string, blob: { digest: string; size: number }): Promise<Uint8Array> {
    const holders = await this.database.catalogVersion.findMany({ where: { digest }, distinct: 'repository', take: 3 });
    let cause = 'no tag stands for it any more';
    for (const { repository } of holders) {
      try {
        const layer = await (await this.stores.holding(repository)).blob(repository, blob);
        await this.database.catalogArtifact.updateMany({ where: { digest }, data: { layer: new Uint8Array(layer) } });
        return layer;
      } catch (error) {
        if (!(error instanceof StoreError)) throw error;
        cause = error.message;
      }
    }
    throw new Problem(502, `The Package's content could not be fetched: ${cause}`);
  }
}
