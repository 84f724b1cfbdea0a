import type { Finding } from '@slipway/contracts';
import type { AuditEvent } from '../audit/audit-trail.js';

/** What reviewers and the audit trail are told of one edit. It comes from the plan, so every secret is a stand-in. */
export interface Summary {
  entry: AuditEvent;
  findings: Pick<Finding, 'severity' | 'message'>[];
  /** The Releases that a Context edit changes, as `namespace/name`. */
  affected: string[];
}

export function summaryOf(proposal: { summary: string }): Summary {
  return JSON.parse(proposal.summary) as Summary;
}
