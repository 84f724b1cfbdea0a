import { z } from 'zod';
import { clusterQuery } from './clusters.js';
import { release } from './releases.js';
import { name, text } from './text.js';

export const matrixQuery = clusterQuery.extend({
  search: text(200).optional().describe('Part of the name, target namespace or repository'),
  baseline: name.optional().describe('The cluster that the others are compared with; without it, none is compared'),
});
export type MatrixQuery = z.infer<typeof matrixQuery>;

export const matrixCell = release.extend({
  differences: z
    .object({ unexplained: z.number().int(), deliberate: z.number().int() })
    .nullable()
    .describe('From the Release on the baseline cluster; null on that cluster, and where it has none'),
});
export type MatrixCell = z.infer<typeof matrixCell>;

/** Releases with one name and target namespace count as one application on several clusters. */
export const matrixPath = z.object({ namespace: name, name });
export type MatrixPath = z.infer<typeof matrixPath>;

export const matrixRow = matrixPath.extend({ cells: z.array(matrixCell) });
export type MatrixRow = z.infer<typeof matrixRow>;

export const clusterComparisonQuery = z.object({ baseline: name, cluster: name });
export type ClusterComparisonQuery = z.infer<typeof clusterComparisonQuery>;

const side = release.extend({ document: z.string().describe('Secret values are stand-ins, whoever asks') });

export const valueDifference = z.object({
  path: z
    .array(z.union([z.string(), z.number()]))
    .readonly()
    .describe('The module, then a path in its values'),
  source: z.unknown().optional().describe('On the baseline'),
  target: z.unknown().optional(),
  cause: z.enum(['context', 'release']).describe('`context` where the cluster alone explains it'),
});
export type ValueDifference = z.infer<typeof valueDifference>;

export const clusterComparison = z.object({
  baseline: side.nullable().describe('Null where the cluster has no such Release'),
  other: side.nullable(),
  values: z.array(valueDifference).describe('Masked'),
  valuesFailure: z.string().nullable().describe('Why the rendered values cannot be compared'),
});
export type ClusterComparison = z.infer<typeof clusterComparison>;
