import { addressSchema } from '@slipway/contracts/catalog';
import { z } from 'zod';
import { pathSchema } from '../settings/path.js';
import { secretSchema } from '../settings/secret.js';

const sourceSettings = z
  .strictObject({
    repository: addressSchema.describe('One repository').optional(),
    prefix: addressSchema.describe('All repositories below this address').optional(),
    layout: pathSchema.describe('An OCI layout folder, read in place of the registry').optional(),
    review: z.boolean().describe('New Packages and versions wait for a platform engineer').optional(),
    scanMinutes: z.number().int().min(1).max(10_080).describe('Minutes between scans (15)').optional(),
  })
  .refine((source) => (source.repository === undefined) !== (source.prefix === undefined), {
    message: 'Give either "repository" or "prefix"',
  })
  .refine((source) => source.repository?.includes('/') ?? true, {
    path: ['repository'],
    message: 'A repository has a path after its host; for a whole registry, use "prefix"',
  });
export type SourceSettings = z.infer<typeof sourceSettings>;

const httpUrl = z.url({ protocol: /^https?$/ });

const registrySettings = z
  .strictObject({
    host: addressSchema.refine((host) => !host.includes('/'), 'Give the host and port alone, without a path'),
    username: z.string().min(1).optional(),
    password: secretSchema.optional(),
    token: secretSchema.describe('A bearer token, sent as it is').optional(),
    authOrigin: httpUrl.describe("The token service that may see the password, if it is not the registry's").optional(),
    caFile: pathSchema.describe('PEM certificates to trust beside the usual ones').optional(),
    proxy: httpUrl.optional(),
    plainHttp: z.boolean().describe('Use HTTP. The default for a loopback host without caFile').optional(),
  })
  .refine((registry) => (registry.username === undefined) === (registry.password === undefined), {
    message: '"username" and "password" go together',
  });
export type RegistrySettings = z.infer<typeof registrySettings>;

/** The `catalog` key of slipway.yaml. */
export const catalogSettings = z
  .array(sourceSettings)
  .superRefine((sources, context) => {
    for (const [index, { repository, prefix }] of sources.entries()) {
      if (sources.findIndex((other) => other.repository === repository && other.prefix === prefix) < index) {
        context.addIssue({ code: 'custom', path: [index], message: 'another source has this address' });
      }
    }
  })
  .default([]);

/** The `registries` key of slipway.yaml. A host named here or under `catalog` may have a private address. */
export const registriesSettings = z.array(registrySettings).default([]);
