import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const text = { type: 'string' };
const flag = { type: 'boolean' };
const anything = { 'x-kubernetes-preserve-unknown-fields': true };
const openObject = { type: 'object', ...anything };
const listOf = (items: object): object => ({ type: 'array', items });

const releaseSpec = {
  type: 'object',
  required: ['package'],
  properties: {
    description: text,
    package: {
      ...openObject,
      required: ['repository', 'tag'],
      properties: {
        repository: text,
        tag: text,
        interval: { ...text, default: '5m' },
        timeout: { ...text, default: '60s' },
      },
    },
    parameters: anything,
    contexts: listOf(openObject),
    moduleOverrides: listOf(openObject),
    targetNamespace: text,
    createNamespace: flag,
    skipDefaultContext: flag,
    suspended: flag,
    protected: flag,
    roles: listOf(text),
    dependencies: listOf(text),
    debug: openObject,
  },
};

/** A namespaced CRD with a status subresource, as one line of JSON. Without `spec` it accepts any. */
export function crd(group: string, version: string, kind: string, plural: string, spec: object = openObject): string {
  const openAPIV3Schema = { type: 'object', properties: { spec, status: openObject } };
  const served = { name: version, served: true, storage: true, subresources: { status: {} } };
  return JSON.stringify({
    apiVersion: 'apiextensions.k8s.io/v1',
    kind: 'CustomResourceDefinition',
    metadata: { name: `${plural}.${group}` },
    spec: {
      group,
      scope: 'Namespaced',
      names: { kind, plural },
      versions: [{ ...served, schema: { openAPIV3Schema } }],
    },
  });
}

/** KuboCD's own CRDs where SLIPWAY_SHARED names a folder that has them in `crds/`; otherwise ours of the same shape. */
export function kubocdCrds(): string {
  const group = 'kubocd.kubotal.io';
  const folder = process.env.SLIPWAY_SHARED && join(process.env.SLIPWAY_SHARED, 'crds');
  const documents = folder
    ? readdirSync(folder).map((file) => readFileSync(join(folder, file), 'utf8'))
    : [
        crd(group, 'v1alpha1', 'Release', 'releases', releaseSpec),
        crd(group, 'v1alpha1', 'Context', 'contexts'),
        crd(group, 'v1alpha1', 'Config', 'configs'),
      ];
  return documents.map((document) => `---\n${document}\n`).join('');
}
