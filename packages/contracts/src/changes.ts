import type { Preview } from '@slipway/kubocd';
import type { FindingDetail } from '@slipway/kubocd/plan';
import { z } from 'zod';
import { route } from './clusters.js';
import { described } from './described.js';
import { name, text } from './text.js';

/** etcd refuses larger objects, so no document that works is longer. */
const maxManifestLength = 1_500_000;
const maxEdits = 500;

export const edit = z
  .strictObject({
    cluster: name,
    manifest: text(maxManifestLength).optional().describe("One document's YAML text"),
    delete: z.strictObject({ kind: name, namespace: text(253).default(''), name }).optional(),
    base: name.optional().describe('The revision that the edit started from; absent for a new object'),
  })
  .refine((value) => (value.manifest === undefined) !== (value.delete === undefined), 'give either manifest or delete');
export type Edit = z.infer<typeof edit>;

export const planRequest = z.strictObject({
  edits: z.array(edit).min(1).max(maxEdits),
  delivery: route.optional().describe("Without it, each cluster's default"),
});
export type PlanRequest = z.infer<typeof planRequest>;

export const changeRequest = planRequest.extend({
  message: text(5000).trim().min(1),
  acknowledge: z.array(name).max(10_000).optional().describe('The `id` of each warning'),
  planDigest: name.optional(),
  reason: text(2000).trim().min(1).optional().describe('Needed for a break-glass route'),
});
export type ChangeRequest = z.infer<typeof changeRequest>;

const subject = z.object({ kind: z.string(), namespace: z.string(), name: z.string() });

export const finding = z.object({
  id: z.string(),
  code: z.string(),
  severity: z.enum(['error', 'warning', 'info']),
  message: z.string(),
  field: z.array(z.union([z.string(), z.number()])).describe("A path from the document's root"),
  detail: described<FindingDetail>('More, by `type`').optional(),
  cluster: z.string(),
  edit: z.number().int().describe('The index of the edit that causes it'),
  release: subject.optional().describe('The Release concerned, where a Context edit causes it'),
});
export type Finding = z.infer<typeof finding>;

const side = z.object({
  document: z.string(),
  preview: described<Preview>('The values and manifests of each module').optional(),
});

/** Every secret in it is a stand-in. */
export const plannedEdit = z.object({
  cluster: z.string(),
  action: z.enum(['create', 'edit', 'delete']),
  subject: subject.optional(),
  before: side.optional(),
  after: side.optional(),
});
export type PlannedEdit = z.infer<typeof plannedEdit>;

export const conflict = z.object({
  edit: z.number().int(),
  cluster: z.string(),
  message: z.string(),
  current: z.object({ revision: z.string(), manifest: z.string() }).nullable().describe('Null if it no longer exists'),
});
export type Conflict = z.infer<typeof conflict>;

export const plan = z.object({
  planDigest: z.string(),
  edits: z.array(plannedEdit).describe('In the order of the request'),
  affected: z.array(plannedEdit).describe('The Releases that a Context edit would change or break'),
  findings: z.array(finding),
  conflicts: z.array(conflict).describe('Edits whose `base` is stale or missing'),
  deliveries: z.array(z.object({ cluster: z.string(), route, needsReason: z.boolean() })),
});
export type Plan = z.infer<typeof plan>;

export const outcome = z.object({
  cluster: z.string(),
  route,
  state: z.enum(['pending', 'delivered', 'proposed', 'conflict', 'failed']),
  commit: z.string().nullable(),
  pullRequest: z.string().nullable().describe('Its web address'),
  cause: z.string().nullable(),
  offer: route.nullable().describe('Another route to try, after a refused push or apply'),
});
export type Outcome = z.infer<typeof outcome>;

export const change = z.object({
  id: z.string(),
  message: z.string(),
  createdAt: z.iso.datetime(),
  outcomes: z.array(outcome),
});
export type Change = z.infer<typeof change>;

export const changePath = z.object({ id: z.uuid() });
export type ChangePath = z.infer<typeof changePath>;

/** What the problem document of a refused or failed Change adds: 403 and 422 `findings`, 409 `conflicts`, 502 the rest. */
export interface ChangeProblem extends Partial<Change> {
  findings?: Finding[];
  conflicts?: Conflict[];
  planDigest?: string;
}
