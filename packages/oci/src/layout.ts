import { randomUUID } from 'node:crypto';
import { existsSync } from 'node:fs';
import { mkdir, readFile, rename, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { lock } from 'proper-lockfile';
import { z } from 'zod';
import { isBelow } from './address.js';
import { digestPattern, verified } from './digest.js';
import { readJson } from './json.js';
import { descriptorSchema, imageManifestType, maxManifestBytes, parseManifest } from './manifest.js';
import { StoreError, type Artifact, type Content, type Descriptor, type Store } from './store.js';

const refName = 'org.opencontainers.image.ref.name';
const indexSchema = z.looseObject({ manifests: z.array(descriptorSchema).nullable() });

/** Digests by tag, by repository. */
type Contents = Map<string, Map<string, string>>;

/**
 * An OCI layout folder that stands for the repositories below a prefix. An entry's reference name is `name:tag`;
 * with a tag alone, as `oras` writes it, the name is the one in the artifact's config.
 */
export class Layout implements Store {
  private readonly indexFile: string;
  private cached?: { stamp: string; contents: Promise<Contents> };

  constructor(
    private readonly folder: string,
    private readonly prefix: string,
  ) {
    this.indexFile = join(folder, 'index.json');
  }

  async listRepositories(prefix: string): Promise<string[]> {
    return [...(await this.contents()).keys()].filter((repository) => isBelow(repository, prefix));
  }

  async listTags(repository: string): Promise<string[]> {
    return [...(await this.tagsOf(repository)).keys()];
  }

  async digestOf(repository: string, tag: string): Promise<string> {
    const digest = (await this.tagsOf(repository)).get(tag);
    if (!digest) throw new StoreError('missing', `The layout ${this.folder} has no tag ${tag} of ${repository}`);
    return digest;
  }

  async manifest(repository: string, reference: string): Promise<Content> {
    const digest = digestPattern.test(reference) ? reference : await this.digestOf(repository, reference);
    return this.read(digest, maxManifestBytes);
  }

  async blob(_repository: string, { digest, size }: Pick<Descriptor, 'digest' | 'size'>): Promise<Uint8Array> {
    return (await this.read(digest, size)).bytes;
  }

  async push(repository: string, tag: string, { manifest, blobs }: Artifact): Promise<void> {
    for (const { digest, bytes } of [...blobs, manifest]) await writeWhole(this.fileOf(digest), bytes);
    await writeWhole(join(this.folder, 'oci-layout'), JSON.stringify({ imageLayoutVersion: '1.0.0' }));
    const unlock = await lock(this.indexFile, {
      realpath: false,
      retries: { retries: 40, minTimeout: 20, maxTimeout: 500 },
    });
    try {
      const index = existsSync(this.indexFile) ? await this.readIndex() : { schemaVersion: 2, manifests: [] };
      const name = `${repository.slice(this.prefix.length + 1)}:${tag}`;
      const others = (index.manifests ?? []).filter((entry) => entry.annotations?.[refName] !== name);
      const { digest, bytes } = manifest;
      const entry = { mediaType: imageManifestType, digest, size: bytes.length, annotations: { [refName]: name } };
      await writeWhole(this.indexFile, JSON.stringify({ ...index, manifests: [...others, entry] }, null, 2));
    } finally {
      await unlock();
    }
  }

  private async tagsOf(repository: string): Promise<Map<string, string>> {
    const tags = (await this.contents()).get(repository);
    if (!tags) throw new StoreError('missing', `The layout ${this.folder} does not hold ${repository}`);
    return tags;
  }

  private async contents(): Promise<Contents> {
    const { ino, mtimeMs, size } = await stat(this.indexFile).catch(() => {
      throw new StoreError('unavailable', `${this.folder} is not an OCI layout folder: it has no index.json`);
    });
    const stamp = `${ino} ${mtimeMs} ${size}`;
    if (this.cached?.stamp !== stamp) this.cached = { stamp, contents: this.readContents() };
    return this.cached.contents;
  }

  private async readContents(): Promise<Contents> {
    const contents: Contents = new Map();
    for (const { digest, annotations } of (await this.readIndex()).manifests ?? []) {
      const reference = annotations?.[refName];
      if (reference === undefined) continue;
      const colon = reference.lastIndexOf(':');
      const name = colon < 0 ? await this.nameInConfig(digest) : reference.slice(0, colon);
      const repository = isBelow(name, this.prefix) ? name : `${this.prefix}/${name}`;
      contents.set(
        repository,
        (contents.get(repository) ?? new Map<string, string>()).set(reference.slice(colon + 1), digest),
      );
    }
    return contents;
  }

  private async nameInConfig(digest: string): Promise<string> {
    try {
      const { config } = parseManifest(await this.read(digest, maxManifestBytes));
      const { bytes } = await this.read(config.digest, maxManifestBytes);
      return readJson(bytes, z.object({ name: z.string() }), 'The config').name;
    } catch {
      // It is still listed, so that whoever reads it learns what is wrong with it.
      return 'unnamed';
    }
  }

  private async readIndex(): Promise<z.infer<typeof indexSchema>> {
    return readJson(await readFile(this.indexFile), indexSchema, this.indexFile, 'unavailable');
  }

  private async read(digest: string, limit: number): Promise<Content> {
    const file = this.fileOf(digest);
    const { size } = await stat(file).catch(() => {
      throw new StoreError('missing', `The layout ${this.folder} lacks the blob ${digest}`);
    });
    if (size > limit) throw new StoreError('invalid', `The blob ${digest} is larger than the ${limit} bytes allowed`);
    return verified(await readFile(file), digest);
  }

  private fileOf(digest: string): string {
    return join(this.folder, 'blobs', ...digest.split(':'));
  }
}

/** A server that scans the folder meanwhile sees the old file or the new, never half of one. */
async function writeWhole(file: string, data: Uint8Array | string): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  const draft = `${file}.${randomUUID()}`;
  await writeFile(draft, data);
  await rename(draft, file);
}
