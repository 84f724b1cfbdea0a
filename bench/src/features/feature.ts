import type { Company } from '../company.js';

/** Does one thing once, and throws if it fails. `turn` is new each time, so that no answer can come from a cache. */
export type Feature = (company: Company, turn: number) => Promise<unknown>;
