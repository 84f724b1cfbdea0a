import { sameValue } from '../../editing/index.js';
import { jsonAt, textAt } from '../../json.js';
import { warning, type Observation } from '../finding.js';
import { labelOf, type RenderedObject } from '../release/objects.js';
import { removedBy } from '../release/removed.js';
import type { ReleaseEdit } from '../release/side.js';
import { listed } from '../wording.js';

const IMMUTABLE = new Map(
  Object.entries({
    'apps/Deployment': ['spec.selector'],
    'apps/DaemonSet': ['spec.selector'],
    'apps/ReplicaSet': ['spec.selector'],
    'apps/StatefulSet': ['spec.selector', 'spec.serviceName', 'spec.volumeClaimTemplates', 'spec.podManagementPolicy'],
    'batch/Job': ['spec.selector', 'spec.template', 'spec.completionMode'],
    '/PersistentVolumeClaim': [
      'spec.storageClassName',
      'spec.accessModes',
      'spec.volumeMode',
      'spec.selector',
      'spec.dataSource',
    ],
    '/Secret': ['type'],
    'rbac.authorization.k8s.io/RoleBinding': ['roleRef'],
    'rbac.authorization.k8s.io/ClusterRoleBinding': ['roleRef'],
    'storage.k8s.io/StorageClass': ['provisioner', 'parameters', 'reclaimPolicy', 'volumeBindingMode'],
    'networking.k8s.io/IngressClass': ['spec.controller'],
    'scheduling.k8s.io/PriorityClass': ['value', 'preemptionPolicy'],
    'apiextensions.k8s.io/CustomResourceDefinition': ['spec.scope'],
  }),
);

/** What the API server fills in, so that spelling it out changes nothing. */
const IMPLIED = new Map([
  ['type', 'Opaque'],
  ['spec.podManagementPolicy', 'OrderedReady'],
  ['spec.completionMode', 'NonIndexed'],
  ['spec.volumeMode', 'Filesystem'],
  ['reclaimPolicy', 'Delete'],
  ['volumeBindingMode', 'Immediate'],
  ['preemptionPolicy', 'PreemptLowerPriority'],
]);

/** What in the difference between the manifests loses data, or will be refused by the API server. */
export function checkHarm(edit: ReleaseEdit): Observation[] {
  const removed = new Set(removedBy(edit));
  const claims = [...removed]
    .filter(({ type }) => type === '/PersistentVolumeClaim')
    .map((claim) =>
      warning('volume-removed', `Helm deletes the ${labelOf(claim)}, and its data can go with it. Back it up first.`),
    );

  const upgraded = edit.before?.objects.filter((object) => object.origin === 'template' && !removed.has(object));
  const previous = new Map(upgraded?.map((object) => [object.key, object]));
  const refused = (edit.after?.objects ?? []).flatMap((object) => {
    const old = previous.get(object.key);
    const fields = old ? immutableChanges(old, object) : [];
    if (fields.length === 0) return [];
    const message = `Kubernetes refuses this change to ${listed(fields)} of the ${labelOf(object)}, so the upgrade will fail. Undo it, or delete the object first so that it is made anew.`;
    return warning('immutable-changed', message);
  });
  return [...claims, ...refused];
}

function immutableChanges({ body: old }: RenderedObject, { type, body }: RenderedObject): string[] {
  const frozen = old.immutable === true ? ['immutable', 'data', 'binaryData', 'stringData'] : [];
  const changed = [...(IMMUTABLE.get(type) ?? []), ...frozen].filter((field) => {
    const [was, is] = [old, body].map((each) => jsonAt(each, ...field.split('.')) ?? IMPLIED.get(field));
    return !sameValue(was, is);
  });
  // An address that is left out stays as it was given out, except that a Service cannot stop or start being headless.
  const [was = '', is = ''] = [old, body].map((each) => textAt(each, 'spec', 'clusterIP'));
  if (type === '/Service' && was !== is && (is === 'None' || (was !== '' && is !== ''))) changed.push('spec.clusterIP');
  if (type === '/PersistentVolumeClaim' && sizeOf(body) < sizeOf(old)) changed.push('the size, which can only grow,');
  return changed;
}

function sizeOf(claim: unknown): number {
  const quantity = jsonAt(claim, 'spec', 'resources', 'requests', 'storage');
  if (typeof quantity === 'number') return quantity;
  const [, amount, prefix = '', binary] = /^([\d.]+)(?:([kKMGTPE])(i)?)?$/.exec(textAt(quantity)) ?? [];
  return Number(amount) * (binary ? 1024 : 1000) ** (prefix === '' ? 0 : 'KMGTPE'.indexOf(prefix.toUpperCase()) + 1);
}
