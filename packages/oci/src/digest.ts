import { createHash } from 'node:crypto';
import { StoreError, type Content } from './store.js';

export const digestPattern = /^(?:sha256:[0-9a-f]{64}|sha512:[0-9a-f]{128})$/;

export function contentOf(bytes: Uint8Array, algorithm = 'sha256'): Content {
  return { digest: `${algorithm}:${createHash(algorithm).update(bytes).digest('hex')}`, bytes };
}

export function verified(bytes: Uint8Array, digest: string): Content {
  const content = contentOf(bytes, digest.slice(0, digest.indexOf(':')));
  if (content.digest !== digest) {
    throw new StoreError('invalid', `The content served as ${digest} has another digest, ${content.digest}`);
  }
  return content;
}
