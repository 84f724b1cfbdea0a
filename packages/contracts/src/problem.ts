import { z } from 'zod';

/** RFC 9457. A refused Change adds `findings`, `conflicts` or `outcomes`. */
export const problem = z.looseObject({
  type: z.string(),
  title: z.string(),
  status: z.number().int(),
  detail: z.string(),
});
export type ProblemDocument = z.infer<typeof problem>;
