import { z } from 'zod';
import { pageQuery } from './page.js';
import { name } from './text.js';

/** What a pull request proposes for one document. */
export const proposal = z.object({
  id: z.string(),
  number: z.number().int(),
  url: z.string(),
  state: z.enum(['open', 'merged', 'closed']),
  failure: z.string().nullable().describe('Why `state` may be out of date'),
  cluster: z.string(),
  kind: z.string(),
  namespace: z.string(),
  name: z.string(),
  action: z.string(),
  author: z.string(),
  message: z.string(),
  time: z.iso.datetime(),
  before: z.string().nullable().describe('Secret values are stand-ins'),
  after: z.string().nullable(),
});
export type Proposal = z.infer<typeof proposal>;

export const proposalQuery = pageQuery.extend({
  cluster: name.optional(),
  kind: name.optional(),
  namespace: name.optional(),
  name: name.optional(),
  state: proposal.shape.state.default('open'),
});
export type ProposalQuery = z.infer<typeof proposalQuery>;

export const proposalPath = z.object({ id: z.string().regex(/^\d{1,18}$/, 'must be the id of a proposal') });
export type ProposalPath = z.infer<typeof proposalPath>;

export const proposedText = z.object({
  manifest: z.string().nullable().describe("As on the pull request's branch; null where it deletes the document"),
});
export type ProposedText = z.infer<typeof proposedText>;
