import { STATUS_CODES } from 'node:http';
import type { ProblemDocument } from '@slipway/contracts';

/** A refusal or failure that the caller is told about, as an RFC 9457 document. */
export class Problem extends Error {
  constructor(
    readonly status: number,
    detail: string,
    readonly members: object = {},
  ) {
    super(detail);
  }

  /** For what is hidden too, so that the two look the same. */
  static notFound(what: string): Problem {
    return new Problem(404, `${what} does not exist, or you have no grant that shows it.`);
  }

  get document(): ProblemDocument {
    const title = STATUS_CODES[this.status] ?? 'Error';
    return { ...this.members, type: 'about:blank', title, status: this.status, detail: this.message };
  }
}
