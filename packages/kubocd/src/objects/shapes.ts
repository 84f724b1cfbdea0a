import { durationIn, oneOf, type Shape, type Struct } from './shape.js';

// KuboCD's three kinds, as its CRDs define them.

const texts: Shape = { list: 'text' };
const named: Struct = { fields: { name: 'text' }, required: ['name'] };
const references: Shape = { list: { fields: { name: 'text', namespace: 'text' }, required: ['name'] } };

const registryAccess: Struct['fields'] = {
  provider: oneOf('generic', 'aws', 'azure', 'gcp'),
  secretRef: named,
  verify: 'map',
  serviceAccountName: 'text',
  certSecretRef: named,
  proxySecretRef: named,
  ignore: 'text',
  insecure: 'boolean',
  suspend: 'boolean',
  interval: durationIn('ms', 's', 'm', 'h'),
  timeout: durationIn('ms', 's', 'm'),
};

export const REGISTRY_ACCESS_FIELDS = Object.keys(registryAccess);

function kubernetesObject(kind: string, spec: Struct): Struct {
  const metadata: Struct = {
    fields: { name: 'text', namespace: 'text', labels: { values: 'text' }, annotations: { values: 'text' } },
    required: ['name'],
  };
  return {
    fields: {
      kind: { pattern: new RegExp(`^${kind}$`), expected: kind },
      apiVersion: { pattern: /^kubocd\.kubotal\.io\/\w+$/, expected: 'kubocd.kubotal.io/v1alpha1' },
      metadata,
      spec,
    },
    required: ['kind', 'apiVersion', 'metadata', ...(spec.required ? ['spec'] : [])],
  };
}

export const RELEASE_SPEC: Struct = {
  fields: {
    description: 'text',
    package: { fields: { repository: 'text', tag: 'text', ...registryAccess }, required: ['repository', 'tag'] },
    contexts: references,
    suspended: 'boolean',
    protected: 'boolean',
    parameters: 'any',
    moduleOverrides: {
      list: {
        fields: {
          module: 'text',
          specPatch: 'map',
          onFailureStrategy: 'text',
          timeout: 'duration',
          interval: 'duration',
        },
        required: ['module'],
      },
    },
    specPatchByModule: { values: 'map' },
    createNamespace: 'boolean',
    targetNamespace: 'text',
    roles: texts,
    dependencies: texts,
    skipDefaultContext: 'boolean',
    debug: { fields: { dumpContext: 'boolean', dumpParameters: 'boolean' } },
  },
  required: ['package'],
};

export const RELEASE = kubernetesObject('Release', RELEASE_SPEC);

export const CONTEXT = kubernetesObject('Context', {
  fields: { description: 'text', abstract: 'boolean', protected: 'boolean', parents: references, context: 'map' },
});

export const CONFIG = kubernetesObject('Config', {
  fields: {
    packageRedirects: { list: { fields: { oldPrefix: 'text', newPrefix: 'text', ...registryAccess } } },
    imageRedirects: {
      list: { fields: { oldPrefix: 'text', newPrefix: 'text', imagePullPolicy: 'text', imagePullSecrets: texts } },
    },
    clusterRoles: texts,
    defaultContexts: references,
    defaultNamespaceContexts: texts,
    onFailureStrategies: { list: { fields: { name: 'text', strategy: 'map' }, required: ['name'] } },
    defaultOnFailureStrategy: 'text',
    defaultHelmTimeout: 'duration',
    defaultHelmInterval: 'duration',
    defaultPackageInterval: 'duration',
    specPatch: 'map',
  },
});
