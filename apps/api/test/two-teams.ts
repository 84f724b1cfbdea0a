import { join } from 'node:path';
import { packToLayout } from '@slipway/artifact';
import { writePackage } from '@slipway/testbed/package-folder';
import { stringify } from 'yaml';
import { clustersRead, scanned } from './catalog-set-up.js';
import { type Client, type Portal, startPortal } from './portal.js';

export const prefix = 'registry.example.com/packages';
export const repository = `${prefix}/app`;

export const people = ['nobody', 'viewer', 'outsider', 'developer', 'platform'] as const;
export type Person = (typeof people)[number];
export type Team = Record<Person, Client> & { portal: Portal };

const jsonSchema = (properties: object) => ({
  $schema: 'http://json-schema.org/draft-07/schema#',
  type: 'object',
  properties,
});
const moduleWith = (values: string) => [{ name: 'noname', source: { local: { path: './chart' } }, values }];

/** `app` passes on all that it is given, plainly and in base64. Only `vault` knows that a Context's `seal` is secret. */
const packages = [
  {
    name: 'app',
    schema: {
      parameters: jsonSchema({ size: { type: 'integer' }, pin: { type: 'string', format: 'password' } }),
      context: jsonSchema({}),
    },
    usage: { text: 'Sign in with {{ toJson .Parameters }} at {{ toJson .Context }}' },
    modules: moduleWith('own: {{ toJson .Parameters }}\nplace: {{ toJson .Context }}\n'),
  },
  { name: 'vault', schema: { context: jsonSchema({ seal: { type: 'string', writeOnly: true } }) } },
];

const chart = {
  'icon.svg': '<svg xmlns="http://www.w3.org/2000/svg"/>',
  'templates/greeting.yaml': `apiVersion: v1
kind: Secret
metadata:
  name: {{ .Release.Name }}
stringData:
  all: {{ toJson .Values | quote }}
data:
  all: {{ toJson .Values | b64enc }}
`,
};

export function kubocd(kind: string, id: string, spec: object) {
  const [namespace, name] = id.split('/');
  return stringify({ apiVersion: 'kubocd.kubotal.io/v1alpha1', kind, metadata: { name, namespace }, spec });
}

export function app(id: string, spec: object = {}) {
  return kubocd('Release', id, { package: { repository, tag: '1.0.0' }, ...spec });
}

/**
 * A portal with the clusters `dev` and `prod`. The developer and the viewer have the namespace `shop`, and the
 * outsider is the developer of `payments`.
 */
export async function startTeams(folder: string, clusters: object[], morePackages: object[] = []): Promise<Team> {
  for (const fields of [...packages, ...morePackages]) {
    await packToLayout(
      writePackage(folder, { name: '', tag: '1.0.0', modules: moduleWith(''), ...fields }, chart),
      join(folder, 'layout'),
    );
  }
  const settings = {
    catalog: [{ prefix, layout: join(folder, 'layout') }],
    clusters,
    users: people.slice(1).map((id) => ({ id, name: `Sample ${id}` })),
    grants: [
      { role: 'viewer', users: ['viewer'], namespaces: ['shop'] },
      { role: 'developer', users: ['outsider'], namespaces: ['payments'] },
      { role: 'developer', users: ['developer'], namespaces: ['shop'] },
      { role: 'platform', users: ['platform'] },
    ],
  };
  const portal = await startPortal(settings, folder);
  await Promise.all([scanned(portal.admin, prefix), clustersRead(portal.admin)]);
  const clients = people.map(async (id) => [id, id === 'nobody' ? portal.nobody : await portal.signIn(id)]);
  return { portal, ...Object.fromEntries(await Promise.all(clients)) };
}
