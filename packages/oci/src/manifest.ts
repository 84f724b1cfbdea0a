import { z } from 'zod';
import { digestPattern } from './digest.js';
import { readJson } from './json.js';
import { StoreError, type Content, type Descriptor } from './store.js';

export const imageManifestType = 'application/vnd.oci.image.manifest.v1+json';

/** A registry answers 404 for a manifest whose type is not accepted, which would look like a vanished tag. */
export const manifestTypes = [
  imageManifestType,
  'application/vnd.oci.image.index.v1+json',
  'application/vnd.docker.distribution.manifest.v2+json',
  'application/vnd.docker.distribution.manifest.list.v2+json',
];

/** The size that the distribution spec asks clients to support. */
export const maxManifestBytes = 4 * 1024 * 1024;

export const descriptorSchema = z.looseObject({
  mediaType: z.string(),
  digest: z.string().regex(digestPattern, 'not a sha256 or sha512 digest'),
  size: z.number().int().nonnegative(),
  annotations: z.record(z.string(), z.string()).optional(),
});

const manifestSchema = z.object({ config: descriptorSchema.optional(), layers: z.array(descriptorSchema).nullish() });

export interface ImageManifest {
  config: Descriptor;
  layers: Descriptor[];
}

export function parseManifest({ bytes }: Content): ImageManifest {
  const { config, layers } = readJson(bytes, manifestSchema, 'The manifest');
  if (!config) throw new StoreError('invalid', 'The manifest has no config: it is an index, not a single artifact');
  return { config, layers: layers ?? [] };
}
