import type { Document } from '../document.js';
import { error, refusal, type Observation } from '../finding.js';
import type { PlanInput } from '../input.js';
import { matchesAny } from '../patterns.js';

const API_VERSIONS = new Map([
  ['Release', 'kubocd.kubotal.io/v1alpha1'],
  ['Context', 'kubocd.kubotal.io/v1alpha1'],
  ['Namespace', 'v1'],
]);

/** Whether the actor may touch this document at all. With any finding here, nothing of it is shown. */
export function checkGrants({ actor, cluster }: PlanInput, before?: Document, after?: Document): Observation[] {
  const isGranted = (namespace: string): boolean => matchesAny(actor.namespaces, namespace);
  const outside = (namespace: string, ...field: string[]): Observation => {
    const message = `You have no grant on the namespace ${namespace}. Choose one of yours, or ask a platform engineer.`;
    return refusal('namespace-forbidden', message, field);
  };
  if (actor.role === 'viewer') {
    return [refusal('role-forbidden', 'A viewer cannot make changes. Ask for the developer role on this cluster.')];
  }
  for (const { subject, object } of [before, after].filter((document) => document !== undefined)) {
    const { kind, name, namespace, targetNamespace } = subject;
    const apiVersion = API_VERSIONS.get(kind);
    if (apiVersion === undefined) {
      return [
        refusal('kind-forbidden', 'Slipway writes Releases, Contexts and Namespaces, and no other kind.', ['kind']),
      ];
    }
    if (kind !== 'Release' && actor.role !== 'platform') {
      return [refusal('kind-forbidden', `Only a platform engineer can change a ${kind}.`, ['kind'])];
    }
    if (targetNamespace !== undefined && !isGranted(targetNamespace)) {
      return [outside(targetNamespace, 'spec', 'targetNamespace')];
    }
    const home = kind === 'Namespace' ? name : namespace;
    const mayLiveAnywhere = kind === 'Release' && (before !== undefined || home === cluster.releaseNamespace);
    if (!mayLiveAnywhere && !isGranted(home)) return [outside(home, 'metadata', 'namespace')];
    if (object === after?.object && object.apiVersion !== apiVersion) {
      return [error('document-invalid', `The apiVersion of a ${kind} must be ${apiVersion}.`, ['apiVersion'])];
    }
  }
  return before && after ? checkIdentity(before, after) : [];
}

function checkIdentity(before: Document, after: Document): Observation[] {
  return (['kind', 'namespace', 'name'] as const)
    .filter((part) => before.subject[part] !== after.subject[part])
    .map((part) => {
      const message = `An edit cannot change the ${part}. Put it back, or create a new object and delete this one.`;
      return error('identity-changed', message, part === 'kind' ? [part] : ['metadata', part]);
    });
}
