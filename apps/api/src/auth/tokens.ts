import { hash, randomBytes } from 'node:crypto';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Tokens are stored and compared only as hashes, so neither a backup nor the time of a comparison reveals one. */
export function hashOf(token: string): string {
  return hash('sha256', token);
}
