import { normalDuration } from '../cluster/config.js';
import type { ClusterConfig } from '../cluster/types.js';
import { fieldError } from '../failure.js';
import { isJsonObject, type Json, type JsonObject, type Path } from '../json.js';
import { targetNamespaceOf } from '../objects/read.js';
import { decode } from '../objects/shape.js';
import { RELEASE_SPEC } from '../objects/shapes.js';
import type { Release, ReleaseSpec } from '../objects/types.js';

const CRASHES_KUBOCD = /[\x7f-\x84\x86-\x9f\ufffe\uffff]/;

const EMPTY_STATUS: JsonObject = {
  phase: '',
  printContexts: '',
  printDescription: '',
  usage: null,
  protected: false,
  printProtected: '',
  helmReleaseStates: null,
  readyReleases: '',
  dependencies: null,
  roles: null,
  missingDependency: '',
};

/** Go's `omitempty`. */
export function withoutEmpty(fields: object): JsonObject {
  const isEmpty = (value: unknown): boolean => !value || (Array.isArray(value) && value.length === 0);
  return Object.fromEntries(Object.entries(fields).filter(([, value]) => !isEmpty(value)));
}

/** `spec.package` with the defaults of the CRD, which leave the Config's only an interval of zero to replace. */
export function packageSourceOf({ spec }: Release, config: ClusterConfig): JsonObject {
  const interval = normalDuration(spec.package.interval ?? '5m');
  return withoutEmpty({
    ...spec.package,
    interval: interval === '0s' ? config.packageInterval : interval,
    timeout: normalDuration(spec.package.timeout ?? '60s'),
  });
}

/** `.Release` in templates: the object after a trip through KuboCD's Go types and defaults. */
export function releaseModel(original: Release, config: ClusterConfig): JsonObject {
  const { apiVersion, kind, metadata } = original;
  const known = decode(original.spec as unknown as Json, RELEASE_SPEC, { stage: 'release', unknown: () => 'drop' }, [
    'spec',
  ]);
  const spec = known as unknown as ReleaseSpec;
  const { labels = {}, annotations = {} } = metadata;
  const model = {
    apiVersion,
    kind,
    metadata: withoutEmpty({
      ...metadata,
      labels: Object.keys(labels).length > 0 && labels,
      annotations: Object.keys(annotations).length > 0 && annotations,
    }),
    spec: {
      ...withoutEmpty({
        ...spec,
        package: packageSourceOf({ ...original, spec }, config),
        targetNamespace: targetNamespaceOf(original),
        contexts: spec.contexts?.map(({ name, namespace }) => ({ name, namespace: namespace || metadata.namespace })),
        moduleOverrides: spec.moduleOverrides?.map(({ timeout, interval, ...override }) =>
          withoutEmpty({
            ...override,
            timeout: timeout && normalDuration(timeout),
            interval: interval && normalDuration(interval),
          }),
        ),
        debug: withoutEmpty(spec.debug ?? {}),
      }),
      ...(spec.protected === false && { protected: false }),
      createNamespace: spec.createNamespace ?? false,
    },
    status: EMPTY_STATUS,
  };
  refuseControlCharacters(model, []);
  return model;
}

function refuseControlCharacters(value: Json, path: Path): void {
  if ([value, path.at(-1)].some((text) => typeof text === 'string' && CRASHES_KUBOCD.test(text))) {
    const stage = path[1] === 'parameters' ? 'parameters' : 'release';
    throw fieldError(stage, path, 'holds an invisible control character, such as DEL, that crashes KuboCD. Remove it.');
  }
  if (Array.isArray(value)) value.forEach((item, index) => refuseControlCharacters(item, [...path, index]));
  if (isJsonObject(value))
    for (const [key, item] of Object.entries(value)) refuseControlCharacters(item, [...path, key]);
}
