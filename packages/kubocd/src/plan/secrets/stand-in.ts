import { hmac } from '@noble/hashes/hmac.js';
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import type { Json, JsonObject, Path } from '../../json.js';
import { mapLeaves } from '../leaves.js';
import { isSecretValue, type SecretRules } from './detect.js';

export interface MaskRules extends SecretRules {
  salt: string;
}

/** Takes a secret's place where there is no salt, as in a stored draft. */
export const BLANK_STAND_IN = 'masked-000000000000';

export function isStandIn(text: string): boolean {
  return /^masked-[0-9a-f]{12}$/.test(text);
}

export function standInsIn(text: string): string[] {
  return text.match(/masked-[0-9a-f]{12}/g) ?? [];
}

/**
 * The owner and the path are part of the key. Otherwise anyone could type guesses into a Release of their own, and
 * compare the stand-ins with that of a secret they may not read.
 */
export function standInFor(value: Json, salt: string, owner: string, path: Readonly<Path>): string {
  if (typeof value === 'string' && isStandIn(value)) return value;
  const message = JSON.stringify([owner, path.filter((step) => typeof step === 'string'), value]);
  return `masked-${bytesToHex(hmac(sha256, utf8ToBytes(salt), utf8ToBytes(message))).slice(0, 12)}`;
}

/** Masks resolved values, in which no expression is left. `root` is where their owner keeps them. */
export function maskValues(values: JsonObject, rules: MaskRules, owner: string, root: Path): JsonObject {
  return mapLeaves(values, (leaf) =>
    isSecretValue(leaf, rules) ? standInFor(leaf.value, rules.salt, owner, [...root, ...leaf.path]) : leaf.value,
  );
}
