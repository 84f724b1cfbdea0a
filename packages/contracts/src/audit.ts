import { z } from 'zod';
import { route } from './clusters.js';
import { pageQuery } from './page.js';
import { name, text } from './text.js';

export const auditOutcome = z.enum(['succeeded', 'proposed', 'refused', 'failed']);
export type AuditOutcome = z.infer<typeof auditOutcome>;

export const auditEntry = z.object({
  id: z.string(),
  time: z.iso.datetime(),
  action: z.string().describe('create, edit, upgrade or delete for a document; otherwise as in sign-in or curate'),
  outcome: auditOutcome,
  actor: z.object({ id: z.string(), name: z.string() }),
  cluster: z.string().nullable(),
  kind: z.string().nullable(),
  namespace: z.string().nullable(),
  name: z.string().nullable(),
  repository: z.string().nullable(),
  tag: z.string().nullable(),
  route: route.nullable(),
  changeId: z.string().nullable(),
  commit: z.string().nullable(),
  pullRequest: z.string().nullable().describe('Its web address'),
  message: z.string(),
});
export type AuditEntry = z.infer<typeof auditEntry>;

export const auditEntryDetail = auditEntry.extend({
  packageDigest: z.string().nullable(),
  before: z.string().nullable().describe('Secret values are stand-ins'),
  after: z.string().nullable(),
  diff: z.string().describe('From `before` to `after`, in unified format'),
  acknowledged: z.array(z.object({ code: z.string(), message: z.string() })),
  reason: z.string().nullable().describe('Given for a break-glass route'),
  cause: z.string().nullable().describe('Why it was refused or failed'),
});
export type AuditEntryDetail = z.infer<typeof auditEntryDetail>;

export const auditQuery = pageQuery.extend({
  cluster: name.optional(),
  namespace: name.optional(),
  kind: name.optional(),
  name: name.optional(),
  repository: text(500).optional(),
  actor: name.optional(),
  action: name.optional(),
  changeId: name.optional(),
  from: z.iso.datetime({ offset: true }).optional(),
  to: z.iso.datetime({ offset: true }).optional(),
});
export type AuditQuery = z.infer<typeof auditQuery>;

export const auditPath = z.object({ id: z.string().regex(/^\d{1,18}$/, 'must be the id of an audit entry') });
export type AuditPath = z.infer<typeof auditPath>;
