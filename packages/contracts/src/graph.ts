import { z } from 'zod';

export const graphRelease = z.object({
  namespace: z.string(),
  name: z.string(),
  more: z.number().int().describe('How many further Releases need the same, provide nothing and are in the same state'),
  state: z.enum(['ready', 'waiting', 'failing', 'suspended', 'unknown']),
  step: z.number().int().nullable().describe('Its place in the bootstrap order, from 1; null in or behind a cycle'),
  roles: z.array(z.string()),
  dependencies: z.array(z.string()),
});
export type GraphRelease = z.infer<typeof graphRelease>;

export const graphRole = z.object({
  name: z.string(),
  state: z
    .enum(['ready', 'cluster', 'blocked', 'missing', 'unknown'])
    .describe('`cluster`: the Config declares it. `blocked`: none of its providers is READY. `missing`: it has none'),
  blocks: z.number().int().describe("How many of the caller's Releases wait for it, directly or through others"),
});
export type GraphRole = z.infer<typeof graphRole>;

export const graph = z.object({
  releases: z.array(graphRelease).describe('Those with a role or a dependency, in bootstrap order'),
  roles: z.array(graphRole),
  omitted: z.number().int().describe('Releases left out to keep the drawing readable; those that are READY go first'),
});
export type Graph = z.infer<typeof graph>;
