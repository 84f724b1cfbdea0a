import type { ClusterSettings } from '@slipway/kubocd';
import { z } from 'zod';
import { described } from './described.js';
import { pageQuery } from './page.js';
import { role } from './session.js';
import { name, text } from './text.js';

export const route = z.enum(['commit', 'pull-request', 'apply']);
export type Route = z.infer<typeof route>;

export const documentSource = z.enum(['git', 'api']);
export type DocumentSource = z.infer<typeof documentSource>;

export const connection = z.object({
  source: documentSource,
  address: z.string().describe('The repository or API server, without credentials'),
  state: z.enum(['connecting', 'ok', 'stale']),
  reason: z.string().nullable().describe('Why it is stale'),
  unwatched: z.array(z.string()).describe('Which Flux objects or Events are missing from statuses, and why'),
  syncedAt: z.iso.datetime().nullable(),
  problems: z
    .array(z.object({ file: z.string(), line: z.number().optional(), message: z.string() }))
    .describe('Files that could not be read; for the platform role only'),
});
export type Connection = z.infer<typeof connection>;

export const cluster = z.object({
  name: z.string(),
  labels: z.record(z.string(), z.string()),
  role: role.describe("The caller's highest role here"),
  writableNamespaces: z.array(z.string()).describe('Where the caller may deploy; `*` matches any text'),
  releaseNamespace: z.string().nullable().describe('The shared namespace for Release objects, if there is one'),
  delivery: z.array(route).describe('The first is the default'),
  breakGlass: z.array(route).describe('Further routes that the caller may use with a reason'),
  git: z.object({ branch: z.string(), path: z.string() }).nullable(),
  connections: z.array(connection),
  releases: z.number().int(),
});
export type Cluster = z.infer<typeof cluster>;

export const clusterQuery = pageQuery.extend({
  selector: text(1000).optional().describe('A label selector, such as env=prod,region!=asia'),
});
export type ClusterQuery = z.infer<typeof clusterQuery>;

export const clusterPath = z.object({ cluster: name });
export type ClusterPath = z.infer<typeof clusterPath>;
export const namespacePath = clusterPath.extend({ namespace: name });
export type NamespacePath = z.infer<typeof namespacePath>;
export const objectPath = namespacePath.extend({ name });
export type ObjectPath = z.infer<typeof objectPath>;

/** Where a document lives, and what makes its text less than the whole truth. */
export const origin = z.object({
  source: documentSource,
  file: z.string().nullable(),
  parked: z.boolean(),
  notices: z.array(z.string()),
});
export type Origin = z.infer<typeof origin>;

export const context = z.object({
  namespace: z.string(),
  name: z.string(),
  description: z.string(),
  abstract: z.boolean(),
  isDefault: z.boolean().describe("One of the Config's default Contexts"),
  parents: z.array(z.object({ namespace: z.string(), name: z.string() })),
  revision: z.string(),
  origin,
});
export type Context = z.infer<typeof context>;

export const contextDetail = context.extend({
  manifest: z.string().describe('Secret values are stand-ins, except for the platform role'),
  canEdit: z.boolean(),
});
export type ContextDetail = z.infer<typeof contextDetail>;

export const secretNames = z.object({
  available: z.boolean().describe('False where the cluster does not let Slipway list Secrets'),
  items: z.array(z.string()),
});
export type SecretNames = z.infer<typeof secretNames>;

/** What a browser needs to preview a Release on this cluster. */
export const previewInputs = z.object({
  settings: described<ClusterSettings>('The Configs, and the Contexts that the caller may read, masked'),
  kubeVersion: z.string().optional(),
  apiVersions: z.array(z.string()).optional(),
  namespaces: z.array(z.string()).describe('The known namespaces that the caller may see'),
  releaseFields: z.array(z.string()).optional().describe("The keys under `spec` in the cluster's Release CRD"),
  secretPaths: z.array(z.string()),
});
export type PreviewInputs = z.infer<typeof previewInputs>;
