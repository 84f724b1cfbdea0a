import { checkConfig, partsOf } from '@slipway/artifact';
import { StoreError, type Store } from '@slipway/oci';
import type { CatalogArtifact, CatalogVersion, Database } from '../../database/database.js';
import { insertRows } from '../../database/insert-rows.js';
import type { Sighting } from './sightings.js';

const batchBytes = 2 * 1024 * 1024;

/** Finds out what tags stand for, and downloads only the artifacts that the index lacks. One serves one scan. */
export class ArtifactReader {
  private unsaved: CatalogArtifact[] = [];
  private unsavedBytes = 0;
  private readonly checkedSchemas = new Set<string>();
  private saving: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly database: Database,
    private readonly store: Store,
    private readonly indexed: Set<string>,
  ) {}

  static async open(database: Database, store: Store): Promise<ArtifactReader> {
    const rows = await database.catalogArtifact.findMany({ select: { digest: true } });
    return new ArtifactReader(database, store, new Set(rows.map(({ digest }) => digest)));
  }

  /**
   * Returns nothing where the index is right. Throws only if the fault is the registry's and not the artifact's.
   * On a first visit every manifest is new, so asking for its digest beforehand would only cost a call.
   */
  async look(
    repository: string,
    tag: string,
    known: CatalogVersion | undefined,
    firstVisit: boolean,
  ): Promise<Sighting | undefined> {
    let digest = '';
    // A verdict on verified bytes is final; a failed download may go better next time.
    let retry = true;
    try {
      if (!firstVisit) {
        digest = await this.store.digestOf(repository, tag);
        if (digest === known?.digest && !known.retry && !known.vanishedAt) return undefined;
        if (this.indexed.has(digest)) return { tag, digest };
      }
      const manifest = await this.store.manifest(repository, digest || tag);
      digest = manifest.digest;
      if (this.indexed.has(digest)) return { tag, digest };
      retry = false;
      const { config, layer } = partsOf(manifest);
      retry = true;
      const text = new TextDecoder().decode(await this.store.blob(repository, config));
      retry = false;
      const schemaHash = checkConfig(text, this.checkedSchemas);
      this.indexed.add(digest);
      this.unsaved.push({
        digest,
        config: text,
        schemaHash,
        layerDigest: layer.digest,
        layerSize: layer.size,
        layer: null,
        facts: null,
      });
      this.unsavedBytes += text.length;
      if (this.unsavedBytes > batchBytes) await this.save();
      return { tag, digest };
    } catch (error) {
      if (!(error instanceof StoreError) || error.failure === 'denied' || error.failure === 'unavailable') throw error;
      // A tag that is listed and yet cannot be found proves nothing against what the index holds.
      if (digest === '' && known && !known.refusal) throw error;
      return { tag, digest, refusal: error.message, retry };
    }
  }

  /** Once this resolves, every artifact that a sighting names is in the database. */
  async save(): Promise<void> {
    const data = this.unsaved;
    this.unsaved = [];
    this.unsavedBytes = 0;
    this.saving = this.saving.then(() => insertRows(this.database, 'CatalogArtifact', data));
    await this.saving;
  }
}
