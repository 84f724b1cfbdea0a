import { z } from 'zod';
import { origin } from './clusters.js';
import { pageQuery } from './page.js';
import { name, text } from './text.js';

export const drift = z.enum(['in-sync', 'differs', 'only-in-git', 'only-in-cluster']);
export type Drift = z.infer<typeof drift>;

export const release = z.object({
  cluster: z.string(),
  namespace: z.string(),
  name: z.string(),
  revision: z.string().describe('A hash of the document; the `base` of an edit'),
  targetNamespace: z.string(),
  description: z.string(),
  repository: z.string(),
  tag: z.string(),
  suspended: z.boolean(),
  inGit: z.boolean(),
  inCluster: z.boolean(),
  parked: z.boolean(),
  phase: z.string().nullable().describe("KuboCD's status.phase as it is; null where no cluster reports one"),
  health: z.enum(['failing', 'waiting']).nullable().describe('Null where it is READY, suspended or not in a cluster'),
  stale: z.boolean().describe('Its cluster does not answer, so the phase is the last known one'),
  drift: drift.nullable().describe('Null unless its cluster has both Git and an API connection'),
  updateTag: z.string().nullable().describe("The Package's recommended version, where that is a later one"),
  canEdit: z.boolean(),
});
export type Release = z.infer<typeof release>;

export const releaseDetail = release.extend({
  manifest: z.string().describe('Secret values are stand-ins unless the caller may edit the Release'),
  origin,
  owner: z.string().nullable().describe('The Flux Kustomization or Argo CD application that syncs it'),
});
export type ReleaseDetail = z.infer<typeof releaseDetail>;

export const concern = z.enum(['any', 'failing', 'waiting', 'drifted', 'outdated']);
export type Concern = z.infer<typeof concern>;

export const releaseFilters = z.object({
  cluster: name.optional(),
  namespace: name.optional().describe('The target namespace'),
  name: name.optional(),
  repository: text(500).optional(),
  tag: name.optional(),
  phase: name.optional(),
  drift: drift.optional(),
  search: text(200).optional().describe('Part of the name, target namespace or repository'),
});
export type ReleaseFilters = z.infer<typeof releaseFilters>;

export const releaseSort = z.enum(['cluster', 'name', 'namespace', 'package', 'status']);
export type ReleaseSort = z.infer<typeof releaseSort>;

export const releaseQuery = pageQuery.extend({
  ...releaseFilters.shape,
  attention: concern.optional().describe('Only those that need attention for this reason'),
  sort: releaseSort.optional().describe('`cluster` unless given; `status` puts failing and waiting ones first'),
  order: z.enum(['asc', 'desc']).optional(),
});
export type ReleaseQuery = z.infer<typeof releaseQuery>;

export const fleetCounts = z.record(z.enum(['all', ...concern.options]), z.number().int());
export type FleetCounts = z.infer<typeof fleetCounts>;

export const releaseRevision = z.object({
  revision: z.string().nullable().describe('Null where the Release was deleted'),
  manifest: z.string().nullable().describe('Masked as in the Release itself'),
  time: z.iso.datetime(),
  author: z.string().nullable(),
  message: z.string().nullable(),
  commit: z.string().nullable(),
});
export type ReleaseRevision = z.infer<typeof releaseRevision>;
