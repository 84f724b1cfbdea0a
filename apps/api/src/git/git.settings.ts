import { fileURLToPath } from 'node:url';
import { joinPath, PATTERN_FIELDS } from '@slipway/kubocd/gitops';
import { z } from 'zod';
import { forgeKindOf, forgeSettingsSchema } from '../forges/forge.settings.js';
import { pathSchema, resolveSettingsPath } from '../settings/path.js';
import { secretSchema } from '../settings/secret.js';
import { transportOf } from './address.js';

const urlSchema = z
  .string()
  .min(1)
  .transform((url, context): string => {
    const transport = transportOf(url);
    if (transport === 'local') return resolveSettingsPath(url.startsWith('file://') ? fileURLToPath(url) : url);
    if (!transport) context.addIssue('use https://, http://, ssh://, user@host:path or a local path');
    else if (/^(?:https?:\/\/[^/]*@|ssh:\/\/[^/]*:[^/]*@)/.test(url)) {
      context.addIssue('keep credentials out of the URL: use `username` and `token`');
    }
    return url;
  });

// git-check-ref-format's rules, and no leading dash, which Git would take for an option.
const BAD_BRANCH = /^[-/]|[\p{Cc} ~^:?*[\\]|\.\.|@\{|\/\/|(?:^|\/)\.|\.lock(?:\/|$)|[/.]$/u;

const folderSchema = z
  .string()
  .refine(
    (path) => !/(?:^|\/)(?:\.\.|\.git)(?:\/|$)|[\p{Cc}\\]/iu.test(path),
    'use a plain relative path, with / and no ..',
  )
  .transform((path) => joinPath(path));

const FIELDS = PATTERN_FIELDS.map((field) => `{${field}}`);

const patternSchema = folderSchema
  .refine((pattern) => /\.ya?ml$/.test(pattern), 'it must end in .yaml or .yml')
  .refine(
    (pattern) => (pattern.match(/\{[^}]*\}/g) ?? []).every((field) => FIELDS.includes(field)),
    `its fields are ${FIELDS.join(', ')}`,
  );

export const gitSettingsSchema = z
  .strictObject({
    url: urlSchema.describe('HTTPS or SSH address of the repository, or a local path'),
    branch: z
      .string()
      .min(1)
      .refine((branch) => !BAD_BRANCH.test(branch), 'this is not a valid branch name')
      .default('main'),
    path: folderSchema.default('').describe("The cluster's folder. Nothing outside it is read or written"),
    roots: z.array(folderSchema).min(1).optional().describe('Synced folders, relative to path'),
    pattern: patternSchema.optional().describe('Where new Releases go, relative to path'),
    username: z
      .string()
      .regex(/^[^\s:]+$/)
      .optional()
      .describe('Sent with the token over HTTPS'),
    token: secretSchema.refine((token) => !/\p{Cc}/u.test(token), 'it must be one line').optional(),
    caFile: pathSchema.optional().describe('PEM certificates to trust for HTTPS'),
    ssh: z
      .strictObject({
        key: secretSchema.describe('A private key with no passphrase'),
        knownHosts: z.union([z.string().min(1), secretSchema]).describe("The host's lines, as ssh-keyscan prints them"),
      })
      .optional(),
    forge: forgeSettingsSchema.optional(),
    committer: z.strictObject({ name: z.string().min(1), email: z.string().min(1) }).optional(),
    timeoutSeconds: z.number().positive().max(3600).optional().describe('How long the host may stay silent (30)'),
  })
  .superRefine(({ url, ssh, forge }, context) => {
    if (transportOf(url) === 'ssh' && !ssh) {
      context.addIssue({ code: 'custom', path: ['ssh'], message: 'an SSH address needs ssh.key and ssh.knownHosts' });
    }
    if (forge && transportOf(url) === 'local') {
      context.addIssue({ code: 'custom', path: ['forge'], message: 'a local repository has no pull requests' });
    }
  });

export type GitSettings = z.output<typeof gitSettingsSchema>;

/** Why a cluster with these settings cannot deliver by pull request, if it cannot. */
export function pullRequestObstacle(git: GitSettings): string | undefined {
  if (!forgeKindOf(git)) return 'pull requests need git.forge.kind: github, gitlab or gitea';
  return (git.forge?.token ?? git.token) ? undefined : 'pull requests need git.token or git.forge.token';
}
