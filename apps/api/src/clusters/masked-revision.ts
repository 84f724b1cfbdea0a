import { createHmac } from 'node:crypto';
import type { Settings } from '../settings/settings.js';

/**
 * The revision for someone who gets a document only masked. The real one is a plain hash of the text, against which
 * they could test guesses at its secrets, and they have no use for it as the base of an edit.
 */
export function maskedRevision({ environment }: Settings, cluster: string, revision: string): string {
  return createHmac('sha256', environment.salt)
    .update(`${cluster}/${revision}`)
    .digest('hex')
    .slice(0, revision.length);
}
