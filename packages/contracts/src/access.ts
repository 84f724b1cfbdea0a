import { z } from 'zod';
import { role } from './session.js';
import { text } from './text.js';

export const signInMethods = z.object({ oidc: z.boolean(), links: z.boolean() });
export type SignInMethods = z.infer<typeof signInMethods>;

export const tokenRequest = z.strictObject({
  name: text(100).trim().min(1),
  days: z.number().int().min(1).max(90).default(30),
  readOnly: z.boolean().default(false).describe('Holds only the viewer role, wherever its owner has any'),
});
export type TokenRequest = z.infer<typeof tokenRequest>;

export const apiToken = z.object({
  id: z.string(),
  name: z.string(),
  readOnly: z.boolean(),
  createdAt: z.iso.datetime(),
  expiresAt: z.iso.datetime(),
});
export type ApiToken = z.infer<typeof apiToken>;

export const newApiToken = apiToken.extend({ token: z.string().describe('Shown this once') });
export type NewApiToken = z.infer<typeof newApiToken>;

export const tokenPath = z.object({ id: z.uuid() });
export type TokenPath = z.infer<typeof tokenPath>;

export const revocation = z.strictObject({
  user: text(320).min(1).describe('An id or a verified address, as in a grant'),
});
export type Revocation = z.infer<typeof revocation>;

export const clusterAccess = z.object({
  kind: z.enum(['user', 'group', 'token']),
  subject: z.string(),
  role,
  namespaces: z.array(z.string()),
  people: z.array(z.string()).describe('Those known to hold it: configured users, and those who have signed in'),
});
export type ClusterAccess = z.infer<typeof clusterAccess>;
