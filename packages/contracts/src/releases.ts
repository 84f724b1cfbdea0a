import { z } from 'zod';
import { origin } from './clusters.js';
import { pageQuery } from './page.js';
import { name, text } from './text.js';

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

export const releaseQuery = pageQuery.extend({
  cluster: name.optional(),
  namespace: name.optional().describe('The target namespace'),
  name: name.optional(),
  repository: text(500).optional(),
  tag: name.optional(),
  phase: name.optional(),
  search: text(200).optional().describe('Part of the name, target namespace or repository'),
});
export type ReleaseQuery = z.infer<typeof releaseQuery>;

export const releaseRevision = z.object({
  revision: z.string().nullable().describe('Null where the Release was deleted'),
  manifest: z.string().nullable().describe('Masked as in the Release itself'),
  time: z.iso.datetime(),
  author: z.string().nullable(),
  message: z.string().nullable(),
  commit: z.string().nullable(),
});
export type ReleaseRevision = z.infer<typeof releaseRevision>;
