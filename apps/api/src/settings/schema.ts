import { role, route, type Route } from '@slipway/contracts';
import { z } from 'zod';
import { catalogSettings, registriesSettings } from '../catalog/catalog.settings.js';
import { gitSettingsSchema, pullRequestObstacle } from '../git/git.settings.js';
import { pathSchema } from './path.js';
import { secretSchema } from './secret.js';
import { parseSelector } from './selector.js';

const label = z.string().regex(/^[a-z0-9]([a-z0-9.-]{0,61}[a-z0-9])?$/, 'use lower-case letters, digits, "-" and "."');
const namespacePattern = z.string().regex(/^([a-z0-9-]+\*?|\*)$/, 'give a namespace, or a prefix followed by "*"');
const names = z.array(z.string().min(1));

const selector = z.string().superRefine((value, context) => {
  try {
    parseSelector(value);
  } catch (error) {
    context.addIssue((error as Error).message);
  }
});

const kubeconfig = z.union(
  [
    z.strictObject({ file: pathSchema, context: z.string().optional() }),
    z.strictObject({ inCluster: z.literal(true) }),
  ],
  { error: 'give { file: PATH, context: NAME } or { inCluster: true }' },
);

const cluster = z
  .strictObject({
    name: label,
    labels: z.record(z.string(), z.string()).default({}),
    git: gitSettingsSchema.optional(),
    kubeconfig: kubeconfig.optional(),
    impersonate: z
      .strictObject({ userPrefix: z.string().default(''), groupPrefix: z.string().default('') })
      .optional()
      .describe("Apply as the signed-in user, so that the cluster's own RBAC decides"),
    delivery: z.array(route).optional().describe('The first is the default. An empty list makes the cluster read-only'),
    breakGlass: z.array(route).default([]).describe('Further routes for the platform role, with a stated reason'),
    controllerNamespace: label.default('kubocd').describe("Where KuboCD's Configs are"),
    releaseNamespace: label.optional().describe('A shared namespace for Release objects'),
    sharedContextNamespaces: z.array(namespacePattern).default([]).describe('Every grant here may read their Contexts'),
    forbidSecretsInGit: z.boolean().default(false),
    secretPaths: names.default([]).describe('Dotted paths of further secrets in parameters and Contexts'),
  })
  .superRefine((value, context) => {
    if (!value.git && !value.kubeconfig) context.addIssue('a cluster needs git, kubeconfig or both');
    for (const key of ['delivery', 'breakGlass'] as const) {
      for (const [index, wanted] of (value[key] ?? []).entries()) {
        const needs = wanted === 'apply' ? 'kubeconfig' : 'git';
        const forgeObstacle = wanted === 'pull-request' && value.git && pullRequestObstacle(value.git);
        const message = value[needs] ? forgeObstacle : `${wanted} needs ${needs}`;
        if (message) context.addIssue({ code: 'custom', path: [key, index], message });
      }
    }
  })
  .transform((value) => ({
    ...value,
    delivery: value.delivery ?? ([value.git ? 'commit' : 'apply'] satisfies Route[]),
  }));

const oidc = z.strictObject({
  issuer: z
    .url({ protocol: /^https?$/ })
    .refine((url) => /^https:|^http:\/\/(127\.0\.0\.1|localhost|\[::1\])[:/]/.test(url), 'use https'),
  clientId: z.string().min(1),
  clientSecret: secretSchema.optional(),
  scopes: names.default(['openid', 'profile', 'email']),
  groupsClaim: z.string().min(1).default('groups'),
});

const user = z.strictObject({
  id: z.string().min(1),
  name: z.string().min(1),
  email: z.email().optional(),
  groups: names.default([]),
});

const grant = z
  .strictObject({
    role,
    users: names.default([]),
    groups: names.default([]),
    clusters: names.optional().describe('By name. With neither this nor selector, the grant covers every cluster'),
    selector: selector.optional(),
    namespaces: z.array(namespacePattern).min(1).default(['*']),
  })
  .refine((value) => value.users.length + value.groups.length > 0, 'a grant needs users or groups')
  .refine((value) => value.role !== 'platform' || value.namespaces.includes('*'), {
    path: ['namespaces'],
    message: 'the platform role can reach a whole cluster through Flux, so it cannot be limited to namespaces',
  });

export const settingsSchema = z
  .strictObject({
    url: z
      .url({ protocol: /^https?$/ })
      .optional()
      .describe('Where browsers reach the portal, if behind a proxy'),
    catalog: catalogSettings,
    registries: registriesSettings,
    clusters: z.array(cluster).default([]),
    oidc: oidc.optional(),
    users: z.array(user).default([]).describe('People who sign in with a printed link'),
    grants: z.array(grant).default([]),
  })
  .superRefine(({ clusters, users, grants }, context) => {
    const refuse = (message: string, ...path: (string | number)[]): void =>
      context.addIssue({ code: 'custom', path, message });
    const clusterNames = clusters.map(({ name }) => name);
    for (const [index, name] of clusterNames.entries()) {
      if (clusterNames.indexOf(name) < index) refuse('another cluster has this name', 'clusters', index, 'name');
    }
    for (const [index, { id }] of users.entries()) {
      if (users.findIndex((other) => other.id === id) < index) refuse('another user has this id', 'users', index, 'id');
    }
    for (const [index, { clusters: granted = [] }] of grants.entries()) {
      for (const name of granted.filter((each) => !clusterNames.includes(each))) {
        refuse(`there is no cluster named ${name}`, 'grants', index, 'clusters');
      }
    }
  });

export type SettingsFile = z.output<typeof settingsSchema>;
export type ClusterEntry = SettingsFile['clusters'][number];
export type GrantEntry = SettingsFile['grants'][number];
