import type { ChainLink } from '@slipway/contracts';
import { z } from 'zod';
import { storable } from '../database/database.js';
import type { KubeObject } from '../kubernetes/objects.js';
import { askOf } from './ask.js';

export const fluxKinds = {
  OCIRepository: { group: 'source.toolkit.fluxcd.io', plural: 'ocirepositories' },
  HelmRepository: { group: 'source.toolkit.fluxcd.io', plural: 'helmrepositories' },
  HelmRelease: { group: 'helm.toolkit.fluxcd.io', plural: 'helmreleases' },
  GitRepository: { group: 'source.toolkit.fluxcd.io', plural: 'gitrepositories' },
  Kustomization: { group: 'kustomize.toolkit.fluxcd.io', plural: 'kustomizations' },
};
export type FluxKind = keyof typeof fluxKinds;

const maxMessageLength = 4000;
const text = z.string().catch('');

/** A message of bounded length. The cut falls between words, since half a secret could not be recognised and masked. */
export const message = text.transform((value) =>
  storable(
    value.length > maxMessageLength ? `${value.slice(0, value.lastIndexOf(' ', maxMessageLength) + 1)}…` : value,
  ),
);

const condition = z.object({
  type: text,
  status: text,
  reason: text,
  message,
  lastTransitionTime: text,
  observedGeneration: z.number().optional().catch(undefined),
});
const conditions = z.array(condition).catch([]);

const fluxObject = z.object({
  spec: z
    .object({
      suspend: z.boolean().catch(false),
      path: text,
      sourceRef: z.object({ kind: text, name: text, namespace: text }).optional().catch(undefined),
      targetNamespace: text,
      releaseName: text,
    })
    .prefault({} as never),
  status: z.object({ observedGeneration: z.number().catch(-1), conditions }).prefault({} as never),
});

/** The little that Slipway keeps of a Flux object. Of a HelmRelease's values there is only a hash. */
export interface FluxState {
  apiVersion: string;
  kind: FluxKind;
  namespace: string;
  name: string;
  uid: string;
  suspended: boolean;
  generation: number;
  observedGeneration: number;
  conditions: z.infer<typeof conditions>;
  /** What it is asked to pull or install: see `askOf`. */
  ask: string;
  /** Of a Kustomization: the folder that it applies, and where that comes from. */
  path?: string;
  source?: { kind: string; namespace: string; name: string };
  /** Of a HelmRelease: where Helm installs, and under which name. */
  target?: { namespace: string; releaseName: string };
}

export function fluxStateOf(object: KubeObject): FluxState {
  const { apiVersion, metadata } = object;
  const { name, namespace = '', uid = '', generation = 0 } = metadata;
  const { spec, status } = fluxObject.parse(object);
  const { sourceRef, targetNamespace, releaseName } = spec;
  const kind = object.kind as FluxKind;
  return {
    apiVersion,
    kind,
    namespace,
    name,
    uid,
    suspended: spec.suspend,
    generation,
    observedGeneration: status.observedGeneration,
    conditions: status.conditions,
    ask: askOf(kind, object.spec),
    ...(kind === 'Kustomization' && {
      path: spec.path,
      source: sourceRef && { ...sourceRef, namespace: sourceRef.namespace || namespace },
    }),
    ...(kind === 'HelmRelease' && {
      target: { namespace: targetNamespace || namespace, releaseName: releaseName || name },
    }),
  };
}

export function readyCondition(state: Pick<FluxState, 'conditions'>): FluxState['conditions'][number] | undefined {
  return state.conditions.find(({ type }) => type === 'Ready');
}

/** Flux also sets Ready to False for these, where nothing has gone wrong yet. */
const patientReasons = new Set(['DependencyNotReady', 'SourceNotReady', 'Progressing', 'NoArtifact']);

export function linkStateOf(state: FluxState): ChainLink['state'] {
  const ready = readyCondition(state);
  if (state.suspended) return 'suspended';
  // A controller that fails before it gets to work leaves the object's own observedGeneration behind.
  const isCurrent = (ready?.observedGeneration ?? state.observedGeneration) === state.generation;
  if (!ready || !isCurrent || patientReasons.has(ready.reason)) return 'progressing';
  return ready.status === 'True' ? 'ready' : ready.status === 'False' ? 'failing' : 'progressing';
}

/** The Release that KuboCD made this object for. */
export function releaseOf({ metadata }: KubeObject): string | undefined {
  return metadata.ownerReferences?.find(
    ({ kind, apiVersion }) => kind === 'Release' && apiVersion.startsWith('kubocd.'),
  )?.name;
}
