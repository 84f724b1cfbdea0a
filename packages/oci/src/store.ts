export interface Descriptor {
  mediaType: string;
  digest: string;
  size: number;
  annotations?: Record<string, string>;
}

/** Bytes whose digest has been checked. */
export interface Content {
  digest: string;
  bytes: Uint8Array;
}

/** An OCI image manifest with every blob that it names. */
export interface Artifact {
  manifest: Content;
  blobs: Content[];
}

/** Where artifacts are kept: a registry or a layout folder. A repository is always named in full, host first. */
export interface Store {
  listRepositories(prefix: string): Promise<string[]>;
  listTags(repository: string): Promise<string[]>;
  /** The digest that a tag stands for, found without a download where the registry tells it. */
  digestOf(repository: string, tag: string): Promise<string>;
  manifest(repository: string, tagOrDigest: string): Promise<Content>;
  /** Reads no more than the descriptor's size, so check that first. */
  blob(repository: string, descriptor: Pick<Descriptor, 'digest' | 'size'>): Promise<Uint8Array>;
  push(repository: string, tag: string, artifact: Artifact): Promise<void>;
}

/** `missing` and `invalid` concern one artifact; `denied` and `unavailable` will fail the next call too. */
export type StoreFailure = 'missing' | 'invalid' | 'denied' | 'unavailable';

export class StoreError extends Error {
  override readonly name = 'StoreError';

  constructor(
    readonly failure: StoreFailure,
    message: string,
  ) {
    super(message);
  }
}
