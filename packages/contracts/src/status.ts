import { z } from 'zod';
import { drift } from './releases.js';

const message = z
  .string()
  .nullable()
  .describe("In the cluster's own words. Null for a viewer, since these can quote secrets");

export const cause = z.object({
  level: z.enum(['ok', 'waiting', 'failing', 'unknown']),
  sentence: z.string(),
  message,
  next: z.string().nullable().describe('What to do'),
});
export type Cause = z.infer<typeof cause>;

export const warning = z.object({ reason: z.string(), message, count: z.number().int(), time: z.iso.datetime() });
export type Warning = z.infer<typeof warning>;

export const chainLink = z.object({
  kind: z.string(),
  namespace: z.string(),
  name: z.string(),
  state: z.enum(['ready', 'progressing', 'failing', 'suspended']),
  conditions: z.array(
    z.object({ type: z.string(), status: z.string(), reason: z.string(), message, time: z.string() }),
  ),
  warnings: z.array(warning).describe('Newest first'),
});
export type ChainLink = z.infer<typeof chainLink>;

/** How far what should run has come. */
export const rollout = z.object({
  steps: z.array(z.object({ label: z.string(), state: z.enum(['done', 'waiting', 'stuck', 'ahead', 'unknown']) })),
  cause,
});
export type Rollout = z.infer<typeof rollout>;

export const releaseStatus = z.object({
  rollout,
  cause: cause.describe('Of the Release as its cluster has it, which may be behind Git'),
  stale: z.object({ reason: z.string(), since: z.iso.datetime().nullable() }).nullable(),
  unwatched: z.array(z.string()).describe('What is missing from the chain, and why'),
  sync: z.array(chainLink).describe('The GitRepository and Kustomization that bring it from Git'),
  chain: z.array(chainLink).describe('The Release, then its OCIRepository, HelmRepository and HelmReleases'),
  usage: z.record(z.string(), z.string()).describe("The Package's notes by format. `html` is not sanitised here"),
  canReconcile: z.boolean(),
});
export type ReleaseStatus = z.infer<typeof releaseStatus>;

export const workloads = z.object({
  cause: cause.nullable().describe('The most telling of the items'),
  items: z.array(
    z.object({ kind: z.string(), namespace: z.string(), name: z.string(), cause, warnings: z.array(warning) }),
  ),
  omitted: z.number().int(),
});
export type Workloads = z.infer<typeof workloads>;

export const driftDetail = z.object({
  drift: drift.nullable(),
  git: z
    .string()
    .nullable()
    .describe('Where they differ: both documents, masked, with all that is equivalent written alike'),
  cluster: z.string().nullable(),
  notices: z.array(z.string()).describe('Why the text in Git may not be all that Flux applies'),
});
export type DriftDetail = z.infer<typeof driftDetail>;

export const reconciled = z.object({ objects: z.array(z.string()).describe('As `Kind namespace/name`') });
export type Reconciled = z.infer<typeof reconciled>;

export const changeRollout = z.object({
  cluster: z.string(),
  namespace: z.string(),
  name: z.string(),
  deleted: z.boolean(),
  rollout,
});
export type ChangeRollout = z.infer<typeof changeRollout>;

/** The data of a `change` event of `GET /api/events`. */
export interface LiveEvent {
  cluster: string;
  /** The target namespaces in which a Release changed. The empty text stands for the cluster as a whole. */
  namespaces: string[];
}
