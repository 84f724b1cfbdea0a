import { z } from 'zod';

export const role = z.enum(['viewer', 'developer', 'platform']);
export type Role = z.infer<typeof role>;

export const person = z.object({ id: z.string(), name: z.string(), email: z.string().nullable() });
export type Person = z.infer<typeof person>;

export const session = z.object({
  user: person,
  role: role.nullable().describe('The highest role on any cluster; null without a grant'),
  canCurate: z.boolean().describe('Holds the platform role on every cluster'),
});
export type Session = z.infer<typeof session>;

export const signInLinks = z.object({ items: z.array(z.object({ user: person, url: z.string() })) });
export type SignInLinks = z.infer<typeof signInLinks>;
