import { z } from 'zod';
import { route } from './clusters.js';
import { pageQuery } from './page.js';
import { name, text } from './text.js';

export const auditOutcome = z.enum(['succeeded', 'proposed', 'refused', 'failed']);
export type AuditOutcome = z.infer<typeof auditOutcome>;

export const auditOrigin = z
  .enum(['slipway', 'git', 'cluster'])
  .describe('Where it was made: in Slipway, by a commit of its own, or directly in the cluster');
export type AuditOrigin = z.infer<typeof auditOrigin>;

export const auditEntry = z.object({
  id: z.string(),
  time: z.iso.datetime(),
  action: z.string().describe('create, edit, upgrade or delete for a document; otherwise as in sign-in or curate'),
  outcome: auditOutcome,
  origin: auditOrigin,
  actor: z.object({ id: z.string(), name: z.string() }).describe("A user, a commit's author or a field manager"),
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
  message: z.string().describe('A list has only its first 300 characters'),
});
export type AuditEntry = z.infer<typeof auditEntry>;

export const auditEntryDetail = auditEntry.extend({
  packageDigest: z.string().nullable(),
  before: z.string().nullable().describe('Secret values are stand-ins'),
  after: z.string().nullable(),
  withheld: z
    .enum(['before', 'after'])
    .nullable()
    .describe("The side of a moved Release that lies outside the caller's grants, and is left out"),
  diff: z.string().describe('From `before` to `after`, in unified format'),
  justBefore: z.iso.datetime().describe('The last moment without this change, which may have been recorded later'),
  acknowledged: z.array(z.object({ code: z.string(), message: z.string() })),
  reason: z.string().nullable().describe('Given for a break-glass route'),
  cause: z.string().nullable().describe('Why it was refused or failed'),
});
export type AuditEntryDetail = z.infer<typeof auditEntryDetail>;

const instant = z.iso.datetime({ offset: true });
const exportFormat = z.enum(['csv', 'json']).default('csv');
export type ExportFormat = z.infer<typeof exportFormat>;

const auditFilters = z.object({
  cluster: name.optional(),
  namespace: name.optional().describe("A document's own namespace, or a Release's target"),
  kind: name.optional(),
  name: name.optional(),
  repository: text(500).optional(),
  actor: name.optional().describe('An id or a name'),
  action: name.optional(),
  origin: auditOrigin.optional(),
  changeId: name.optional(),
  from: instant.optional(),
  to: instant.optional(),
});
export type AuditFilters = z.infer<typeof auditFilters>;

export const auditQuery = pageQuery.extend(auditFilters.shape);
export type AuditQuery = z.infer<typeof auditQuery>;

export const auditExportQuery = auditFilters.extend({ format: exportFormat });
export type AuditExportQuery = z.infer<typeof auditExportQuery>;

/** A Release as it was at some time. */
export const pastRelease = z.object({
  id: z.string(),
  cluster: z.string(),
  namespace: z.string(),
  name: z.string(),
  targetNamespace: z.string(),
  repository: z.string().nullable(),
  tag: z.string().nullable(),
  evidence: z
    .enum(['seen', 'last-seen', 'git'])
    .describe('Seen in the cluster; last seen so before a gap in the watch; or only what Git asked for'),
  since: z.iso.datetime(),
  until: z.iso.datetime().nullable(),
  author: z.string().nullable(),
  commit: z.string().nullable(),
});
export type PastRelease = z.infer<typeof pastRelease>;

export const pastReleaseDetail = pastRelease.extend({ manifest: z.string().describe('Secret values are stand-ins') });
export type PastReleaseDetail = z.infer<typeof pastReleaseDetail>;

const pastFilters = z.object({ cluster: name, at: instant, namespace: name.optional(), name: name.optional() });

export const pastQuery = pageQuery.extend(pastFilters.shape);
export type PastQuery = z.infer<typeof pastQuery>;

export const pastExportQuery = pastFilters.extend({ format: exportFormat });
export type PastExportQuery = z.infer<typeof pastExportQuery>;

export const auditPath = z.object({ id: z.string().regex(/^\d{1,18}$/, 'must be an id from the list') });
export type AuditPath = z.infer<typeof auditPath>;
