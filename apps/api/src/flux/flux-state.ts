import { createHash } from 'node:crypto';
import { isPlainMap, type Plain, valueAt } from '@slipway/kubocd/editing';
import { z } from 'zod';
import { storable } from '../database/database.js';
import type { KubeObject } from '../kubernetes/objects.js';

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

const condition = z.object({ type: text, status: text, reason: text, message, lastTransitionTime: text });
export const conditions = z.array(condition).catch([]);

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
  /** Its conditions describe its present spec. */
  observed: boolean;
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
  const { name, namespace = '', uid = '', generation } = metadata;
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
    observed: status.observedGeneration === generation,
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

const asked: Record<string, string[][] | undefined> = {
  OCIRepository: [['url'], ['ref', 'tag']],
  HelmRelease: [['chart', 'spec', 'chart'], ['chart', 'spec', 'version'], ['targetNamespace'], ['values']],
};

/** A hash of the parts of a spec that decide what runs, to compare the cluster's with the one that a Release renders. */
export function askOf(kind: string, spec: Plain | undefined): string {
  const parts = (asked[kind] ?? []).map((path) => canonical(valueAt(spec, path)));
  return createHash('sha256').update(JSON.stringify(parts)).digest('base64url').slice(0, 22);
}

/** KuboCD updates by merge patch, in which a null removes its key. Numbers have been float64 on the way. */
function canonical(value: Plain | undefined): unknown {
  if (Array.isArray(value)) return value.map(canonical);
  if (!isPlainMap(value)) return typeof value === 'bigint' ? Number(value) : (value ?? null);
  const entries = Object.keys(value)
    .sort()
    .map((key) => [key, canonical(value[key])])
    .filter(([, item]) => item !== null);
  return entries.length > 0 ? { entries } : null;
}

/** The Release that KuboCD made this object for. */
export function releaseOf({ metadata }: KubeObject): string | undefined {
  return metadata.ownerReferences?.find(
    ({ kind, apiVersion }) => kind === 'Release' && apiVersion.startsWith('kubocd.'),
  )?.name;
}
