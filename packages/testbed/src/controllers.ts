import { crd } from './crds.js';
import type { TestKubernetes } from './kubernetes.js';

const [source, helm, kustomize] = ['source', 'helm', 'kustomize'].map((name) => `${name}.toolkit.fluxcd.io`);
/** OCIRepository is still a beta here, as before Flux 2.6. */
const fluxKinds = {
  OCIRepository: [source, 'v1beta2', 'ocirepositories'],
  HelmRepository: [source, 'v1', 'helmrepositories'],
  GitRepository: [source, 'v1', 'gitrepositories'],
  HelmRelease: [helm, 'v2', 'helmreleases'],
  Kustomization: [kustomize, 'v1', 'kustomizations'],
} as Record<string, [group: string, version: string, plural: string]>;

export interface Condition {
  type: string;
  status: string;
  reason?: string;
  message?: string;
}

interface Stored {
  apiVersion: string;
  kind: string;
  metadata: { name: string; namespace: string; uid: string; generation: number };
}

export const ready: Condition[] = [{ type: 'Ready', status: 'True', reason: 'Succeeded', message: 'Done' }];

/** Writes what KuboCD's and Flux's controllers would, since those cannot be installed beside a test's API server. */
export class Controllers {
  constructor(
    private readonly kubernetes: TestKubernetes,
    private readonly namespace: string,
  ) {}

  async installFlux(): Promise<void> {
    const crds = Object.entries(fluxKinds).map(([kind, [group, version, plural]]) => crd(group, version, kind, plural));
    await this.kubernetes.kubectl(['create', '-f', '-'], crds.join('\n'));
    await this.kubernetes.kubectl(['wait', 'crd', '--all', '--for=jsonpath={.status.acceptedNames.kind}']);
    await this.kubernetes.kubectl(['wait', 'crd', '--all', '--for=condition=Established']);
  }

  /** Sets a Release's phase, with the other fields that its CRD demands. */
  async phase(name: string, phase: string, more: object = {}): Promise<void> {
    const required = {
      dependencies: [],
      roles: [],
      missingDependency: '',
      printProtected: '-',
      protected: false,
      readyReleases: '',
    };
    await this.status('releases', name, { ...required, phase, ...more });
  }

  /** Creates or updates a Flux object. Without conditions, its status goes on describing its previous spec. */
  async flux(
    kind: string,
    name: string,
    state: { release?: string; spec?: object; conditions?: Condition[] },
  ): Promise<void> {
    const [group, version, plural = ''] = fluxKinds[kind] ?? [];
    const owner = state.release ? await this.get('releases', state.release) : undefined;
    const ownerReferences = owner && [
      { apiVersion: owner.apiVersion, kind: owner.kind, name: state.release, uid: owner.metadata.uid },
    ];
    const object = {
      apiVersion: `${group}/${version}`,
      kind,
      metadata: { name, ownerReferences },
      spec: state.spec ?? {},
    };
    const stored = JSON.parse(await this.run(['apply', '--server-side', '-o', 'json', '-f', '-'], object)) as Stored;
    if (!state.conditions) return;
    const observedGeneration = stored.metadata.generation;
    const conditions = state.conditions.map((condition) => ({
      ...condition,
      observedGeneration,
      lastTransitionTime: new Date(),
    }));
    await this.status(plural, name, { observedGeneration, conditions });
  }

  /** Emits a Warning Event about an object, and returns the Event's name. */
  async warn(resource: string, name: string, reason: string, message: string): Promise<string> {
    const { apiVersion, kind, metadata } = await this.get(resource, name);
    const event = {
      apiVersion: 'v1',
      kind: 'Event',
      metadata: { generateName: `${name}.x` },
      involvedObject: { apiVersion, kind, name, namespace: this.namespace, uid: metadata.uid },
      type: 'Warning',
      reason,
      message,
      lastTimestamp: new Date(),
    };
    return (await this.run(['create', '-o', 'name', '-f', '-'], event)).trim();
  }

  async status(resource: string, name: string, status: object): Promise<void> {
    await this.run(['patch', resource, name, '--subresource=status', '--type=merge', '-p', JSON.stringify({ status })]);
  }

  async get(resource: string, name: string): Promise<Stored> {
    return JSON.parse(await this.run(['get', resource, name, '-o', 'json'])) as Stored;
  }

  run(args: string[], input?: object): Promise<string> {
    return this.kubernetes.kubectl(['-n', this.namespace, ...args], JSON.stringify(input));
  }
}
