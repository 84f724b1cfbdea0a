import { sameValue } from '../../editing/index.js';
import { jsonAt, mapAt } from '../../json.js';
import { error, skipped, type Observation } from '../finding.js';
import type { ReleaseEdit } from '../release/side.js';
import { listed } from '../wording.js';

const IN_EVERY_VERSION = new Set([
  'description',
  'package',
  'contexts',
  'suspended',
  'protected',
  'parameters',
  'createNamespace',
  'targetNamespace',
  'roles',
  'dependencies',
  'skipDefaultContext',
  'debug',
]);

const INSTEAD = new Map([
  ['moduleOverrides', 'It runs KuboCD v0.2: use specPatchByModule.'],
  ['specPatchByModule', 'Use moduleOverrides.'],
]);

/** A field that the cluster's Release CRD lacks is refused or dropped by its API server. */
export function checkReleaseFields({ before, after, cluster }: ReleaseEdit): Observation[] {
  const written = Object.entries(mapAt(after?.document.object, 'spec'))
    .filter(([key, value]) => !sameValue(value, jsonAt(before?.document.object, 'spec', key)))
    .map(([key]) => key);
  const { releaseFields } = cluster;
  if (!releaseFields) {
    const doubtful = written.filter((key) => !IN_EVERY_VERSION.has(key)).map((key) => `spec.${key}`);
    return doubtful.length > 0
      ? [skipped(`that this cluster has ${listed(doubtful)}`, 'its Release CRD is not known')]
      : [];
  }
  return written
    .filter((key) => !releaseFields.includes(key))
    .map((key) => {
      const message = `This cluster's Releases have no spec.${key}. ${INSTEAD.get(key) ?? 'Correct or remove it.'}`;
      return error('field-unknown', message, ['spec', key]);
    });
}
