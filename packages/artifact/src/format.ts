import { contentOf, imageManifestType, type Artifact, type Content, type Descriptor } from '@slipway/oci';

export const configType = 'application/vnd.kubotal.kubocd.package.config.v1alpha1+json';
export const layerType = 'application/vnd.kubotal.kubocd.package.content.v1.tar+gzip';

export const maxConfigBytes = 4 * 1024 * 1024;
export const maxLayerBytes = 32 * 1024 * 1024;

/** Wraps a Package's config and content in a manifest. It carries no date, so equal input has an equal digest. */
export function assemble(configJson: string, layerBytes: Uint8Array): Artifact {
  const config = contentOf(Buffer.from(configJson));
  const layer = contentOf(layerBytes);
  const manifest = {
    schemaVersion: 2,
    mediaType: imageManifestType,
    config: describe(config, configType, 'manifest.json'),
    layers: [describe(layer, layerType, 'assembly.tgz')],
  };
  return { manifest: contentOf(Buffer.from(JSON.stringify(manifest))), blobs: [config, layer] };
}

function describe({ digest, bytes }: Content, mediaType: string, title: string): Descriptor {
  return { mediaType, digest, size: bytes.length, annotations: { 'org.opencontainers.image.title': title } };
}
