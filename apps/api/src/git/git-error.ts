/**
 * - `refused`: the host took the push and said no (a hook, a protected branch), so a pull request may still work.
 * - `denied`: the credentials or the host's identity were not accepted.
 * - `unreachable`: the host or the repository did not answer, and nothing was written.
 * - `unclear`: contact was lost during a push, which may have landed.
 * - `failed`: anything else; nothing was written.
 */
export type GitFailure = 'refused' | 'denied' | 'unreachable' | 'unclear' | 'failed';

/** Its message names the repository and the cause, and holds no credential. */
export class GitError extends Error {
  override readonly name = 'GitError';

  constructor(
    readonly reason: GitFailure,
    message: string,
  ) {
    super(message);
  }
}
