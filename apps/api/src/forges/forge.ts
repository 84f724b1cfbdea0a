import { z } from 'zod';

/** Links from a forge end up in pages, so no other scheme is accepted. */
export const linkSchema = z.url({ protocol: /^https?$/ });

export interface PullRequestText {
  title: string;
  /** Markdown. */
  description: string;
}

export interface PullRequestLink {
  number: number;
  url: string;
}

/** People are named by their user names on the forge. */
export type PullRequestState =
  | { state: 'open' | 'closed' }
  | { state: 'merged'; approvedBy: string[]; mergedBy: string | undefined; mergeCommit: string | undefined };

/** The pull requests of one repository that target one branch. */
export interface Forge {
  open(branch: string, text: PullRequestText): Promise<PullRequestLink>;
  /** The latest request from this branch, whatever its state. */
  find(branch: string): Promise<PullRequestLink | undefined>;
  update(number: number, text: PullRequestText): Promise<void>;
  state(number: number): Promise<PullRequestState>;
}

/** Its message names the forge and the cause, and holds no credential. */
export class ForgeError extends Error {
  override readonly name = 'ForgeError';

  constructor(
    message: string,
    readonly status?: number,
  ) {
    super(message);
  }

  /** The forge did nothing, and asking again would not help. */
  get isRefusal(): boolean {
    return this.status !== undefined && this.status < 500 && this.status !== 429;
  }
}
