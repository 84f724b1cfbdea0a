import { z } from 'zod';
import { webAddressOf } from '../git/address.js';
import { secretSchema } from '../settings/secret.js';

export const forgeSettingsSchema = z.strictObject({
  kind: z.enum(['github', 'gitlab', 'gitea', 'forgejo']),
  api: z
    .url({ protocol: /^https?$/ })
    .optional()
    .describe("The API's base URL, where it is not the usual one"),
  repository: z.string().min(1).optional().describe('owner/name, where the Git URL has more in its path'),
  token: secretSchema.optional().describe('Defaults to git.token'),
});

export type ForgeSettings = z.output<typeof forgeSettingsSchema>;

const PUBLIC_FORGES: Record<string, ForgeSettings['kind']> = {
  'https://github.com': 'github',
  'https://gitlab.com': 'gitlab',
  'https://gitea.com': 'gitea',
  'https://codeberg.org': 'forgejo',
};

export function forgeKindOf(git: { url: string; forge?: ForgeSettings }): ForgeSettings['kind'] | undefined {
  return git.forge?.kind ?? PUBLIC_FORGES[webAddressOf(git.url)?.origin ?? ''];
}
