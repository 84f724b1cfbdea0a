import { fn, Struct, TypedList, type GoType, type Value } from '@slipway/gotemplate';
import { ChartError } from '../chart-error.js';

/** What a chart may ask about the cluster. Where a part is absent, it is what `helm template` assumes. */
export interface Capabilities {
  /** Such as `v1.34.2-gke.1`. */
  readonly kubeVersion?: string | undefined;
  /** All that the cluster serves, as `apps/v1` and `apps/v1/Deployment`. */
  readonly apiVersions?: readonly string[] | undefined;
}

const DEFAULT_KUBE_VERSION = 'v1.36.0';

const BUILT_IN_GROUPS = {
  'admissionregistration.k8s.io': 'v1 v1alpha1 v1beta1',
  'internal.apiserver.k8s.io': 'v1alpha1',
  apps: 'v1 v1beta1 v1beta2',
  'authentication.k8s.io': 'v1 v1alpha1 v1beta1',
  'authorization.k8s.io': 'v1 v1beta1',
  autoscaling: 'v1 v2',
  batch: 'v1 v1beta1',
  'certificates.k8s.io': 'v1 v1beta1 v1alpha1',
  'coordination.k8s.io': 'v1alpha2 v1beta1 v1',
  'discovery.k8s.io': 'v1 v1beta1',
  'events.k8s.io': 'v1 v1beta1',
  extensions: 'v1beta1',
  'flowcontrol.apiserver.k8s.io': 'v1 v1beta1 v1beta2 v1beta3',
  'networking.k8s.io': 'v1 v1beta1',
  'node.k8s.io': 'v1 v1alpha1 v1beta1',
  policy: 'v1 v1beta1',
  'rbac.authorization.k8s.io': 'v1 v1beta1 v1alpha1',
  'resource.k8s.io': 'v1 v1beta2 v1beta1 v1alpha3',
  'scheduling.k8s.io': 'v1alpha2 v1beta1 v1',
  'storage.k8s.io': 'v1beta1 v1 v1alpha1',
  'storagemigration.k8s.io': 'v1beta1',
  'apiextensions.k8s.io': 'v1beta1 v1',
};

/** What Helm 4.2 reports when it has no cluster to ask. */
export const DEFAULT_API_VERSIONS: readonly string[] = [
  'v1',
  ...Object.entries(BUILT_IN_GROUPS).flatMap(([group, versions]) =>
    versions.split(' ').map((version) => `${group}/${version}`),
  ),
];

/** A struct as encoding/json writes it: in the order of its fields, under the names of their tags. */
const JSON_FORM: GoType = { name: 'struct' };

const HELM = { version: 'v4.2.0', go_version: 'go1.26.3', kube_client_version: 'v1.36' };

const HELM_VERSION = struct(
  { name: 'version.BuildInfo', marshal: () => struct(JSON_FORM, HELM) },
  {
    Version: HELM.version,
    GitCommit: '',
    GitTreeState: '',
    GoVersion: HELM.go_version,
    KubeClientVersion: HELM.kube_client_version,
  },
);

const VERSION_SET: GoType = {
  name: 'common.VersionSet',
  methods: { Has: fn(['any', 'string'], (versions, wanted) => (versions as TypedList).includes(wanted)) },
};

const KUBE_VERSION: GoType = {
  name: 'common.KubeVersion',
  stringOnPointer: true,
  marshal: ({ fields }: Struct) => new Struct(JSON_FORM, new Map([...fields].filter(([name]) => /^[A-Z]/.test(name)))),
  methods: {
    GitVersion: fn(['any'], (version) => field(version, 'Version')),
    String: fn(['any'], (version) => field(version, 'normalizedVersion')),
  },
};

const CAPABILITIES: GoType = { name: '*common.Capabilities', methods: { Copy: fn(['any'], (self) => self) } };

/** `.Capabilities`. */
export function capabilitiesValue({ kubeVersion = DEFAULT_KUBE_VERSION, apiVersions }: Capabilities): Struct {
  const normalizedVersion = plainKubeVersion(kubeVersion);
  const [major = '', minor = ''] = normalizedVersion.slice(1).split('.');
  const version = kubeVersion.startsWith('v') ? kubeVersion : `v${kubeVersion}`;
  return struct(CAPABILITIES, {
    KubeVersion: struct(KUBE_VERSION, { Version: version, normalizedVersion, Major: major, Minor: minor }),
    APIVersions: new TypedList(VERSION_SET, apiVersions ?? DEFAULT_API_VERSIONS),
    HelmVersion: HELM_VERSION,
  });
}

/** The version without a provider's suffix, which a chart's `kubeVersion` would take for a pre-release. */
export function plainKubeVersion(version = DEFAULT_KUBE_VERSION): string {
  const numbers = /^\s*v?((?:0|[1-9]\d*)(?:\.\d+)+)/.exec(version)?.[1];
  if (numbers === undefined) throw new ChartError(`"${version}" is not a Kubernetes version such as 1.34.0`);
  return `v${numbers.split('.').map(Number).join('.')}`;
}

function struct(type: GoType, fields: Record<string, Value>): Struct {
  return new Struct(type, new Map(Object.entries(fields)));
}

function field(value: Value, name: string): Value {
  return (value as Struct).fields.get(name) ?? null;
}
