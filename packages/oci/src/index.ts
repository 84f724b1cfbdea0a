export { hostOf, isBelow, isLoopback } from './address.js';
export { findCredentials, type Credentials } from './credentials.js';
export { contentOf } from './digest.js';
export { Layout } from './layout.js';
export { imageManifestType, parseManifest } from './manifest.js';
export { Registry, type RegistryOptions } from './registry.js';
export { StoreError, type Artifact, type Content, type Descriptor, type Store } from './store.js';
export { Transport } from './transport.js';
