import { hash } from 'node:crypto';
import { readPackageConfig, type JsonObject, type PackageDefinition } from '@slipway/kubocd';
import { parseManifest, StoreError, type Content, type Descriptor, type Store } from '@slipway/oci';
import { configType, layerType, maxConfigBytes, maxLayerBytes } from './format.js';

export interface PackageParts {
  config: Descriptor;
  layer: Descriptor;
}

/** Finds a Package's two blobs, or says why this manifest is none that Slipway will download. */
export function partsOf(manifest: Content): PackageParts {
  const { config, layers } = parseManifest(manifest);
  if (config.mediaType !== configType) {
    throw new StoreError('invalid', `Not a KuboCD Package: its config has the type ${config.mediaType.slice(0, 200)}`);
  }
  const layer = layers.find(({ mediaType }) => mediaType === layerType);
  if (!layer) throw new StoreError('invalid', `The Package has no layer of the type ${layerType}`);
  checkSize('config', config.size, maxConfigBytes);
  checkSize('content', layer.size, maxLayerBytes);
  return { config, layer };
}

export function checkSize(part: string, size: number, limit: number): void {
  if (size <= limit) return;
  const mebibytes = (bytes: number): number => Math.ceil(bytes / 2 ** 20);
  throw new StoreError(
    'invalid',
    `The Package's ${part} takes ${mebibytes(size)} MiB; the limit is ${mebibytes(limit)} MiB`,
  );
}

/** The config blob is enough for a catalog and a form; rendering needs the layer. */
export function parseConfig(text: string): PackageDefinition {
  return readingConfig(() => readPackageConfig(JSON.parse(text)));
}

/**
 * Throws where `parseConfig` would, and returns a hash of the config's schemas. Reading those is most of the work,
 * and most versions repeat an earlier one's, so the hashes in `checked` are not read again.
 */
export function checkConfig(text: string, checked: Set<string>): string {
  return readingConfig(() => {
    const config = JSON.parse(text) as JsonObject;
    const { schema = null, ...rest } = config;
    const schemaHash = hash('sha256', JSON.stringify(schema));
    readPackageConfig(checked.has(schemaHash) ? rest : config);
    checked.add(schemaHash);
    return schemaHash;
  });
}

function readingConfig<Result>(read: () => Result): Result {
  try {
    return read();
  } catch (error) {
    throw new StoreError('invalid', `The Package's config cannot be read: ${(error as Error).message}`);
  }
}

export async function readLayer(
  store: Store,
  repository: string,
  tag: string,
): Promise<{ digest: string; layer: Uint8Array }> {
  const manifest = await store.manifest(repository, tag);
  return { digest: manifest.digest, layer: await store.blob(repository, partsOf(manifest).layer) };
}
