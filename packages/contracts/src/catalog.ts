import { z } from 'zod';
import { pageOf, pageQuery } from './page.js';
import { name, text } from './text.js';

// A repository holds slashes, which proxies rewrite in a path, so calls name it in the query.
const segment = String.raw`[a-z0-9]+(?:(?:[._]|__|-+)[a-z0-9]+)*`;

/** A registry host and a path below it, without scheme or tag. */
export const addressSchema = z
  .string()
  .max(255)
  .regex(
    new RegExp(String.raw`^(?:[a-zA-Z0-9.-]+|\[[0-9a-fA-F:]+\])(?::\d{1,5})?(?:/${segment})*$`),
    'Write it as registry.example.com/packages/redis: lower case, with no scheme, tag or trailing slash',
  );
const repository = addressSchema;
export const tagSchema = z.string().regex(/^\w[\w.-]{0,127}$/, 'Not a valid tag');
const tag = tagSchema;
const digest = z.string().regex(/^sha256:[0-9a-f]{64}$/, 'Not a sha256 digest');
const jsonObject = z.record(z.string(), z.unknown());

export const packageQuery = z.object({ repository });
export type PackageQuery = z.infer<typeof packageQuery>;

// Curation

export const formWidgets = ['text', 'textarea', 'code', 'password', 'select', 'radio', 'slider'] as const;

export const formHintSchema = z.strictObject({
  order: z.number().int().optional(),
  group: text(80).optional(),
  label: text(120).optional(),
  widget: z.enum(formWidgets).optional(),
  advanced: z.boolean().optional(),
  secret: z.boolean().optional(),
});
export type FormHint = z.infer<typeof formHintSchema>;

/** Keyed by the parameter's dotted path, such as `image.tag`. */
export const formHintsSchema = z.record(z.string().min(1).max(200), formHintSchema);
export type FormHints = z.infer<typeof formHintsSchema>;

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== 'object' || value === null) return true;
  return depth > 0 && Object.values(value).every((inner) => nestsWithin(inner, depth - 1));
}

export const presetSchema = z.strictObject({
  name: text(60).trim().min(1),
  description: text(300).optional(),
  parameters: jsonObject.refine((value) => nestsWithin(value, 32), 'must not nest more than 32 levels deep'),
});
export type Preset = z.infer<typeof presetSchema>;

export const versionCurationSchema = z.strictObject({
  state: z.enum(['published', 'recommended', 'deprecated', 'blocked']),
  message: text(500).optional(),
  /** The content that was reviewed. Where a source waits for review, a tag that moves waits again. */
  digest: digest.optional(),
});
export type VersionCuration = z.infer<typeof versionCurationSchema>;

export const maxIconBytes = 128 * 1024;
export const iconPattern = /^data:(image\/(?:png|jpeg|webp|gif|svg\+xml));base64,([A-Za-z0-9+/]+={0,2})$/;

/** All that a platform engineer decided about one Package. An absent key leaves the default. */
export const curationSchema = z.strictObject({
  visibility: z.enum(['published', 'hidden']).optional(),
  displayName: text(80).trim().min(1).optional(),
  icon: z
    .string()
    .max(Math.ceil((maxIconBytes * 4) / 3) + 32, 'An icon may take 128 KiB at most')
    .regex(iconPattern, 'An icon is a PNG, JPEG, WebP, GIF or SVG image, as a base64 data: URL')
    .optional(),
  category: text(60).trim().min(1).optional(),
  tags: z.array(text(40).trim().min(1)).max(30).optional(),
  owner: text(120).optional(),
  notes: text(200_000).optional(),
  versions: z.record(tag, versionCurationSchema).optional(),
  /** A label selector for the clusters that may run the Package. Without one, all may. */
  clusters: text(1000).optional(),
  mayReachOutside: z.boolean().optional(),
  presets: z.array(presetSchema).max(20).optional(),
  hints: formHintsSchema.optional(),
});
export type Curation = z.infer<typeof curationSchema>;

export const curationViewSchema = z.object({
  curation: curationSchema,
  revision: z.string(),
  /** What the chart says, which applies wherever the curation is silent. */
  fromChart: z.object({
    displayName: z.string().optional(),
    icon: z.string().optional(),
    category: z.string().optional(),
    tags: z.array(z.string()),
    owner: z.string().optional(),
    notes: z.string().optional(),
    /** An icon on another host, which is fetched only when a platform engineer asks. */
    iconAddress: z.string().optional(),
  }),
  /** The versions that refuse a preset, and therefore do not offer it. */
  presetMisfits: z.array(z.object({ preset: z.string(), tags: z.array(z.string()), reason: z.string() })),
});
export type CurationView = z.infer<typeof curationViewSchema>;

export const saveCurationSchema = z.strictObject({ curation: curationSchema, base: z.string().optional() });
export type SaveCuration = z.infer<typeof saveCurationSchema>;

export const curationTextSchema = z.strictObject({ yaml: z.string() });
export type CurationText = z.infer<typeof curationTextSchema>;
export const importResultSchema = z.object({ changed: z.array(z.string()), unchanged: z.number() });
export type ImportResult = z.infer<typeof importResultSchema>;
export const chartIconSchema = z.object({ icon: z.string() });

// Packages

export const visibilitySchema = z.enum(['published', 'hidden', 'waiting']);
export type Visibility = z.infer<typeof visibilitySchema>;

export const versionStateSchema = z.enum(['published', 'recommended', 'deprecated', 'blocked', 'waiting']);
export type VersionState = z.infer<typeof versionStateSchema>;

export const packageSummarySchema = z.object({
  repository: z.string(),
  name: z.string(),
  displayName: z.string(),
  description: z.string(),
  iconUrl: z.string().nullable(),
  category: z.string(),
  tags: z.array(z.string()),
  owner: z.string().nullable(),
  visibility: visibilitySchema,
  /** The version that a new Release starts on: the recommended one, or else the newest in good standing. */
  defaultTag: z.string().nullable(),
  versionCount: z.number(),
  /** Among the Releases that the caller may see. */
  releaseCount: z.number(),
});
export type PackageSummary = z.infer<typeof packageSummarySchema>;

export const packagesQuery = pageQuery.extend({
  search: text(200).optional(),
  category: text(60).optional(),
});
export type PackagesQuery = z.infer<typeof packagesQuery>;
export const packagePageSchema = pageOf(packageSummarySchema);

export const categoriesSchema = pageOf(z.object({ name: z.string(), count: z.number() }));
export type Categories = z.infer<typeof categoriesSchema>;

export const packageDetailSchema = packageSummarySchema.extend({
  /** Markdown: the curator's notes, or else the chart's README. */
  notes: z.string(),
  /** The caller's clusters that may run this Package. */
  clusters: z.array(z.string()),
  mayReachOutside: z.boolean(),
  hints: formHintsSchema,
});
export type PackageDetail = z.infer<typeof packageDetailSchema>;

export const versionSummarySchema = z.object({
  tag: z.string(),
  /** Of the OCI manifest. */
  digest: z.string(),
  state: versionStateSchema,
  message: z.string().nullable(),
  indexedAt: z.string(),
  movedAt: z.string().nullable(),
  vanishedAt: z.string().nullable(),
  releaseCount: z.number(),
});
export type VersionSummary = z.infer<typeof versionSummarySchema>;

export const versionsQuery = pageQuery.extend({ repository });
export type VersionsQuery = z.infer<typeof versionsQuery>;
export const versionPageSchema = pageOf(versionSummarySchema);

/** With `cluster`, that cluster's `packageRedirects` decide which content the tag stands for. */
export const versionQuery = z.object({ repository, tag, cluster: name.optional() });
export type VersionQuery = z.infer<typeof versionQuery>;
export const contentQuery = versionQuery.extend({ digest });
export type ContentQuery = z.infer<typeof contentQuery>;

export const versionDetailSchema = versionSummarySchema.extend({
  /** The content layer, for `loadPackage`. It never changes, so the browser caches it. */
  contentUrl: z.string(),
  /** Those that this version's schema accepts. */
  presets: z.array(presetSchema),
  hints: formHintsSchema,
});
export type VersionDetail = z.infer<typeof versionDetailSchema>;

export const parameterSchema = z.object({
  path: z.string(),
  type: z.string(),
  required: z.boolean(),
  default: z.unknown().optional(),
  choices: z.array(z.unknown()).optional(),
  description: z.string(),
});
export type Parameter = z.infer<typeof parameterSchema>;

export const moduleSummarySchema = z.object({
  name: z.string(),
  chart: z.string(),
  chartVersion: z.string(),
  appVersion: z.string().nullable(),
  dependsOn: z.array(z.string()),
  optional: z.boolean(),
});
export type ModuleSummary = z.infer<typeof moduleSummarySchema>;

export const crdSummarySchema = z.object({
  name: z.string(),
  module: z.string(),
  origin: z.enum(['crds', 'templates']),
  versions: z.array(z.string()),
  /** Of its text, to tell whether two versions of a Package ship the same one. */
  hash: z.string(),
});
export type CrdSummary = z.infer<typeof crdSummarySchema>;

/** What one version holds, for people to read. */
export const referenceSchema = z.object({
  parameters: z.array(parameterSchema),
  /** The same as JSON Schema. */
  parametersSchema: jsonObject,
  context: z.array(parameterSchema),
  modules: z.array(moduleSummarySchema),
  crds: z.array(crdSummarySchema),
  roles: z.array(z.string()),
  dependencies: z.array(z.string()),
  protected: z.boolean(),
});
export type Reference = z.infer<typeof referenceSchema>;

export const comparisonQuery = z.object({ repository, from: tag, to: tag });
export type ComparisonQuery = z.infer<typeof comparisonQuery>;

export const differenceSchema = z.object({
  subject: z.enum(['parameter', 'default', 'context', 'chart', 'crd']),
  name: z.string(),
  change: z.enum(['added', 'removed', 'changed']),
  before: z.string().nullable(),
  after: z.string().nullable(),
  /** What an upgrade has to look out for. */
  caution: z.string().nullable(),
});
export type Difference = z.infer<typeof differenceSchema>;
export const comparisonSchema = z.object({ differences: z.array(differenceSchema) });
export type Comparison = z.infer<typeof comparisonSchema>;

export const usageSchema = z.object({
  cluster: z.string(),
  namespace: z.string(),
  name: z.string(),
  tag: z.string(),
  canEdit: z.boolean(),
});
export type Usage = z.infer<typeof usageSchema>;
export const usagePageSchema = pageOf(usageSchema);

// Sources

export const sourceKindSchema = z.enum(['repository', 'prefix']);

export const newSourceSchema = z.strictObject({
  kind: sourceKindSchema,
  address: addressSchema,
  /** New Packages and versions wait for a platform engineer. */
  review: z.boolean().default(false),
});
export type NewSource = z.infer<typeof newSourceSchema>;
export const sourceChangeSchema = z.strictObject({ review: z.boolean() });
export type SourceChange = z.infer<typeof sourceChangeSchema>;
export const sourcePath = z.object({ id: z.uuid() });
export type SourcePath = z.infer<typeof sourcePath>;

export const sourceSchema = z.object({
  id: z.string(),
  kind: sourceKindSchema,
  address: z.string(),
  origin: z.enum(['config', 'browser']),
  isLayout: z.boolean(),
  review: z.boolean(),
  reviewIsConfigured: z.boolean(),
  packageCount: z.number(),
  scan: z.object({
    state: z.enum(['queued', 'running', 'idle']),
    done: z.number(),
    total: z.number(),
    finishedAt: z.string().nullable(),
    error: z.string().nullable(),
  }),
});
export type Source = z.infer<typeof sourceSchema>;
export const sourcePageSchema = pageOf(sourceSchema);

export const connectionTestSchema = z.object({ ok: z.boolean(), message: z.string() });
export type ConnectionTest = z.infer<typeof connectionTestSchema>;

/** Something in the catalog that a platform engineer should look at. */
export const attentionSchema = z.object({
  kind: z.enum(['waiting', 'refused', 'moved', 'vanished', 'unlisted']),
  repository: z.string(),
  tag: z.string().nullable(),
  digest: z.string().nullable(),
  reason: z.string(),
  releases: z.array(usageSchema),
});
export type Attention = z.infer<typeof attentionSchema>;
export const attentionPageSchema = pageOf(attentionSchema);

export const acceptedMoveSchema = z.strictObject({ repository, tag, digest });
export type AcceptedMove = z.infer<typeof acceptedMoveSchema>;
